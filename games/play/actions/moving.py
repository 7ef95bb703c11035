"""Playing a move, with the conditional moves that it sets off, and resigning."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.core.refusal import Refusal
from games.core.sweeps import with_pauses
from games.play import conditional, payloads
from games.play.actions import conditional_moves, outages, vacations
from games.play.actions.game_lock import locked_game, require_active
from games.play.actions.lifecycle import end_game, event_for, store, turn_event
from games.play.actions.staleness import Seen, require_as_seen
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Event, Game, PlayedMove
from games.play.models.game import GameQuerySet
from games.rules import house
from games.rules.errors import MoveError
from games.rules.move import Move
from games.rules.outcome import Outcome
from games.rules.side import Side

_SHORTEST_THREEFOLD = 8  # plies


class Played(NamedTuple):
    game: Game
    is_new: bool  # False when this very move had been played already


class Relayed(NamedTuple):
    """What a linked club says of a move that was made there."""

    made_at: datetime
    saw_the_offer: bool  # its player knew of the draw that is on offer, and so has declined it


def play_move(
    game_id: str,
    player: Player,
    text: str,
    ply: int,
    now: datetime,
    *,
    position: str = "",
    client: str = "",
    lines: Sequence[Sequence[str]] = (),
    arrived_at: datetime | None = None,
    relayed: Relayed | None = None,
) -> Played:
    """Plays a move in the position that the player saw, and then whatever conditional moves it sets off.

    The lines are the player's own conditional moves from there on. A move that waited in a queue is
    judged by when it arrived; the opponent's clock starts now.
    """
    conditional_moves.read_before_locking(game_id, player, lines, text)
    with locked_game(game_id, player, arrived_at or now) as (game, side):
        if _was_played(game, side, text, ply):
            return Played(game, is_new=False)
        move, rules = check_move(game, side, text, ply, position=position, client=client), game.rule_set
        if lines:
            game.conditional_moves[side] = conditional.checked(rules, rules.play(game.board, move), lines)
        if game.clock and game.clock.bank_days and now - game.turn_started_at > outages.LONGEST_SILENCE:
            outages.record_if_any(now)
        keeper = Timekeeper(game)
        vacations.end_rescue(game, keeper.pauses, now)
        gained = keeper.end_turn(arrived_at or now)
        played: list[PlayedMove] = []
        offers = {payloads.DrawDeclined(): game.draw_offer, payloads.TakebackDeclined(): game.takeback_offer}
        outcome = _apply(game, move, gained, played, keeper, now, relayed)
        if game.draw_offer:  # it still stands
            del offers[payloads.DrawDeclined()]
        declined = [event_for(game, side.other, no) for no, by in offers.items() if by == side.other]
        while not outcome and (reply := _conditional_reply(game, played[-1].text)):
            gained = keeper.end_turn(now)
            outcome = _apply(game, rules.parse_move(game.board, reply), gained, played, keeper, now)
        if outcome:
            PlayedMove.objects.bulk_create(played)
            end_game(game, outcome, now)
        else:
            store(game, *declined, *_news(game, [each.text for each in played]), moves=played)
        return Played(game, is_new=True)


def check_move(game: Game, side: Side, text: str, ply: int, *, position: str = "", client: str = "") -> Move:
    require_as_seen(game, side, Seen(ply, position, client))
    if side is not game.turn:
        raise Refusal("not_your_turn", _("It is {player}'s turn.").format(player=game.player(side.other)))
    try:
        return game.rule_set.parse_move(game.board, text)
    except MoveError as error:
        raise Refusal(error.code, str(error)) from None


def resign(game_id: str, player: Player, now: datetime) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        require_active(game)
        end_game(game, house.resignation(side), now)
        return game


def resign_all(games: GameQuerySet, player: Player, now: datetime) -> None:
    """Resigns all of the player's games.

    Call it outside a transaction, since each game is rated in its own.
    """
    running = games.of(player).running()
    for game_id in with_pauses(list(running.values_list("pk", flat=True))):
        with suppress(Refusal):  # it ended meanwhile
            resign(game_id, player, now)


def _apply(
    game: Game,
    move: Move,
    gained: timedelta,
    played: list[PlayedMove],
    keeper: Timekeeper,
    now: datetime,
    relayed: Relayed | None = None,
) -> Outcome | None:
    """Adds the move to those that are to be stored. All but the first are conditional moves."""
    rules, before, was_conditional = game.rule_set, game.board, bool(played)
    made_at, saw_the_offer = relayed or (now, not was_conditional)
    after = before.after(rules.changes(before, move))
    game.position, game.quiet_plies = str(after), house.quiet_plies_after(game.quiet_plies, move)
    played.append(
        PlayedMove(
            game_id=game.pk,
            ply=game.ply,
            text=move.text,
            position=game.position,
            played_at=made_at,
            time_gained=gained,
            was_conditional=was_conditional,
        )
    )
    game.ply += 1
    game.move_texts = f"{game.move_texts} {move.text}".lstrip()
    game.move_seconds = f"{game.move_seconds} {int(made_at.timestamp())}".lstrip()
    game.last_route = list(rules.routes(before, move)[0])
    game.takeback_offer = ""
    if game.draw_offer == after.turn and saw_the_offer:
        game.draw_offer = ""
    game.is_on_its_way = game.linked_side == after.turn
    keeper.start_turn(now)
    return house.judge(rules, after, _occurrences(game, played), game.quiet_plies)


def _conditional_reply(game: Game, move: str) -> str | None:
    side = game.side_at(game.ply)
    reply, game.conditional_moves[side] = conditional.answer(game.conditional_moves.get(side, []), move)
    return reply


def _news(game: Game, played: list[str]) -> list[Event]:
    """The events of a move and the conditional moves that it set off, made once all have been played."""
    waiting = event_for(game, game.side_at(game.ply).other, payloads.ConditionalMovesPlayed(game.ply, played))
    return [waiting] * (len(played) > 1) + [turn_event(game, played)]


def _occurrences(game: Game, unstored: list[PlayedMove]) -> int:
    """How often the position has occurred.

    Nothing before the last capture can recur, so it reads at most 200 rows.
    """
    if game.quiet_plies < _SHORTEST_THREEFOLD:
        return 1
    stored = game.moves.filter(ply__gte=game.ply - game.quiet_plies - 1, position=game.position).count()
    return stored + [game.setup, *(move.position for move in unstored)].count(game.position)


def _was_played(game: Game, side: Side, text: str, ply: int) -> bool:
    if not (0 <= ply < game.ply and game.side_at(ply) is side):
        return False
    *earlier, played = game.moves.filter(ply__in=[ply - 1, ply])
    rules = game.rule_set
    try:
        before = rules.parse_position(earlier[0].position) if earlier else game.start
        return rules.parse_move(before, text).text == played.text
    except MoveError:
        return False
