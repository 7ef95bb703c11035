"""The computer as a player: it reads the same events and calls the same actions as anybody else."""

import logging
import random
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from games.bots.models import Summons
from games.bots.roster import level_of
from games.play.actions import moving, offers
from games.play.background import leased
from games.play.models import Event, Game
from games.play.record import replay_of
from games.play.wakeups import wake
from games.players.refusal import Refusal
from games.rules.side import Side

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=30)  # a game whose worker died waits this long

_QUESTIONS = (Event.Type.YOUR_TURN, Event.Type.DRAW_OFFERED, Event.Type.TAKEBACK_OFFERED)


def on_events(events: list[Event]) -> None:
    asked = {
        event.game_id: event.created_at
        for event in events
        if event.type in _QUESTIONS and event.game_id and event.player.is_bot
    }
    if asked:
        summonses = [
            Summons(game_id=game_id, asked_at=due_at, due_at=due_at)
            for game_id, due_at in sorted(asked.items())
        ]
        Summons.objects.bulk_create(
            summonses, update_conflicts=True, update_fields=["asked_at", "due_at"], unique_fields=["game"]
        )
        wake("games.bots.tasks.answer")


def answer_due() -> None:
    """Whoever has waited longest comes first, so a quick player cannot crowd out the others."""
    for key, until in leased(Summons.objects.all(), LEASE):
        try:
            # A refusal means that the game has changed meanwhile, and that brings a summons of its own.
            with suppress(Refusal):
                for game in Game.objects.filter(pk=key).select_related("white", "black"):
                    _answer(game)
        except Exception:
            logger.exception("The computer failed in game %s", key)
        else:
            Summons.objects.filter(pk=key, due_at=until).delete()


def _answer(game: Game) -> None:
    """It grants every takeback and plays on instead of drawing. It thinks without holding the game's lock."""
    from games.bots.engine import LEVELS, choose_move  # its tables are for this worker alone

    side = Side.WHITE if game.white.is_bot else Side.BLACK
    bot = game.player(side)
    if game.takeback_offer == side.other:
        offers.accept_takeback(game.pk, bot, timezone.now())
    elif game.turn is side:
        move = choose_move(replay_of(game), LEVELS[level_of(bot)], random.Random())
        if Game.objects.filter(pk=game.pk, takeback_offer=side.other).exists():
            return  # asked meanwhile, which brings a summons of its own; the move would end the request
        moving.play_move(game.pk, bot, move.text, game.ply, timezone.now(), position=game.position)
    elif game.draw_offer == side.other:
        offers.decline_draw(game.pk, bot, timezone.now())
