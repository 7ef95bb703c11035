"""Puts a line of moves into a game, where they cannot simply be played: after its end, or after a restore."""

from datetime import UTC, datetime
from itertools import takewhile

from games.links.models import Content
from games.links.protocol.messages import broken
from games.links.protocol.signing import CLOCKS_MAY_DIFFER_BY
from games.play import payloads
from games.play.actions.lifecycle import event_for, store
from games.play.actions.staleness import note_undone
from games.play.models import Event, Game
from games.play.record import put_moves
from games.rules.errors import MoveError
from games.rules.replay import Replay
from games.rules.side import Side


def times_in(part: Content, now: datetime) -> list[datetime]:
    latest = now + CLOCKS_MAY_DIFFER_BY
    return [min(datetime.fromtimestamp(int(seconds), UTC), latest) for seconds in part["times"].split()]


def shared_plies(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def put(game: Game, moves: list[str], times: list[datetime]) -> None:
    """The caller holds the game's lock, and stores it."""
    replay, kept = Replay(game.rule_set, game.start), shared_plies(game.move_list, moves)
    try:
        if [replay.play(text).text for text in moves] != moves:
            raise broken("A move must be in standard notation.")
    except MoveError:
        raise broken("A move is not legal.") from None
    if moves != game.move_list:
        note_undone(game, kept)
        put_moves(game, replay, kept, times[kept : len(moves)])
        game.conditional_moves, game.is_on_its_way = {}, False


def put_times(game: Game, times: list[datetime]) -> None:
    """Of the first moves. The caller holds the game's lock, and stores it."""
    seconds = game.move_seconds.split()
    for ply, (at, stored) in enumerate(zip(times, game.move_times, strict=False)):
        if at != stored:
            game.moves.filter(ply=ply).update(played_at=at)
            seconds[ply] = str(int(at.timestamp()))
    game.move_seconds = " ".join(seconds)


def show(game: Game, *news: Event) -> None:
    """Stores the game. Open pages wake at an event, and one for the other club's player is told to nobody."""
    store(game, event_for(game, Side(game.linked_side), payloads.DeadlineChanged(deadline=None)), *news)
