"""The computer as a player: it reads the same events and calls the same actions as anybody else."""

import logging
import random
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import BigIntegerField, Case, Q, When
from django.utils import timezone

from games.club.players.models import Player
from games.core.fair_queue import FairQueue
from games.core.refusal import Refusal
from games.core.sweeps import Due
from games.core.wakeups import wake
from games.play.actions import moving, offers
from games.play.bots import my_level
from games.play.bots.models import ComputerTurn
from games.play.bots.roster import MY_LEVEL, NAMES, level_of
from games.play.models import Event, Game
from games.play.record import replay_of
from games.rules.side import Side

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)  # how long a game waits if its worker dies

_QUESTIONS = (Event.Type.YOUR_TURN, Event.Type.DRAW_OFFERED, Event.Type.TAKEBACK_OFFERED)

# Threads share one core. With two queues, a long search holds up neither a quick one nor one other player.
_quick, _long = FairQueue(threads=1, each=1, lease=LEASE), FairQueue(threads=2, each=1, lease=LEASE)

DUE = Due(ComputerTurn.objects.all())


def on_events(events: list[Event]) -> None:
    asked = {
        event.game_id: event.created_at
        for event in events
        if event.type in _QUESTIONS and event.game_id and event.player.is_computer
    }
    if asked:
        turns = [
            ComputerTurn(game_id=game_id, asked_at=due_at, due_at=due_at)
            for game_id, due_at in sorted(asked.items())
        ]
        ComputerTurn.objects.bulk_create(
            turns, update_conflicts=True, update_fields=["asked_at", "due_at"], unique_fields=["game"]
        )
        wake("games.play.bots.tasks.answer")


def answer_due() -> None:
    # Visitors take their turns as one, since a script can make many of them.
    is_a_visitor_s = Q(game__white__kind=Player.Kind.VISITOR) | Q(game__black__kind=Player.Kind.VISITOR)
    person = Case(
        When(is_a_visitor_s, then=0),
        When(game__white__kind=Player.Kind.COMPUTER, then="game__black"),
        default="game__white",
        output_field=BigIntegerField(),
    )
    turns, hard = DUE.rows.annotate(owner=person), NAMES["hard"]
    is_long = Q(game__white__username=hard) | Q(game__black__username=hard)
    _quick.work_through(turns.exclude(is_long), _answer_in)
    _long.work_through(turns.filter(is_long), _answer_in)


def _answer_in(game_id: str, lease_end: datetime) -> None:
    try:
        # A refusal means that the game has changed meanwhile, and that change queues the computer again.
        with suppress(Refusal):
            for game in Game.objects.filter(pk=game_id).select_related("white", "black"):
                _answer(game)
    except Exception:
        logger.exception("The computer failed in game %s", game_id)
    else:
        ComputerTurn.objects.filter(pk=game_id, due_at=lease_end).delete()


def _answer(game: Game) -> None:
    """Grants a takeback, declines a draw, and moves. The search runs without the game's lock."""
    # Imported here, so that only this worker loads the engine's tables.
    from games.engine import LEVELS, STEPS, choose_move

    side = Side.WHITE if game.white.is_computer else Side.BLACK
    bot = game.player(side)
    if game.takeback_offer == side.other:
        offers.accept_takeback(game.pk, bot, timezone.now())
    elif game.turn is side:
        name = level_of(bot)
        level = STEPS[my_level.step_in(game, bot, len(STEPS))] if name == MY_LEVEL else LEVELS[name]
        move = choose_move(replay_of(game), level, random.Random())
        if Game.objects.filter(pk=game.pk, takeback_offer=side.other).exists():
            # A takeback was requested meanwhile, which queued the computer again. A move would end it.
            return
        moving.play_move(game.pk, bot, move.text, game.ply, timezone.now(), position=game.position)
    elif game.draw_offer == side.other:
        offers.decline_draw(game.pk, bot, timezone.now())
