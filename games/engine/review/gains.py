"""What a side has gained along a line, in terms that a person can check on the board."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.engine.gala.values import MATERIAL
from games.rules.grid import Square
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.side import Side

_OUTPOST_RANKS = {Side.WHITE: (4, 5), Side.BLACK: (1, 2)}  # at most two from the far side


class Gain(NamedTuple):
    ply: int  # from which it holds, to the end of the line
    subject: str = ""  # a piece's letter, a square's name, or how the game has ended


# Each is given a line, the ply at which it leaves the game, and the side that may have gained.
Finder = Callable[[Replay, int, Side], Gain | None]


def victory(line: Replay, start: int, side: Side) -> Gain | None:
    is_won = line.outcome and line.outcome.winner is side
    return Gain(len(line.moves), line.outcome.reason) if line.outcome and is_won else None


def king(line: Replay, start: int, side: Side) -> Gain | None:
    ply = _since_when_higher(line, start, lambda position: _lead(position, side, "K"))
    return Gain(ply) if ply else None


def piece(line: Replay, start: int, side: Side) -> Gain | None:
    """It names the dearest kind in which the side has come out ahead, after any exchanges."""
    ply = _since_when_higher(
        line,
        start,
        lambda position: sum(worth * _lead(position, side, kind) for kind, worth in MATERIAL.items()),
    )
    ahead = [
        kind
        for kind in MATERIAL
        if _lead(line.position, side, kind) > _lead(line.positions[start], side, kind)
    ]
    return Gain(ply, max(ahead, key=MATERIAL.__getitem__)) if ply else None


def king_in_centre(line: Replay, start: int, side: Side) -> Gain | None:
    if not line.rules.can_win(line.position, side):
        return None
    return _arrival(line, start, side.piece("K"), list(line.rules.zones["centre"]))


def king_on_cross(line: Replay, start: int, side: Side) -> Gain | None:
    if not line.rules.can_win(line.position, side):
        return None
    return _arrival(line, start, side.piece("K"), list(line.rules.zones["cross"]))


def outpost(line: Replay, start: int, side: Side) -> Gain | None:
    """A tower that stands close enough to the far side to threaten a breakthrough."""
    grid = line.rules.grid
    return _arrival(
        line,
        start,
        side.piece("T"),
        [each for each in grid.squares if grid.rank(each) in _OUTPOST_RANKS[side]],
    )


def towers(line: Replay, start: int, side: Side) -> Gain | None:
    """Walls cannot move, so a side's towers and catapults are all that it has to play with."""
    ply = _since_when_higher(
        line, start, lambda position: _lead(position, side, "T") + _lead(position, side, "C")
    )
    return Gain(ply) if ply and ply < len(line.moves) else None  # the last move alone may be answered in kind


# For each family, the weightiest first.
FINDERS: dict[str, Sequence[Finder]] = {
    "gala": (victory, king, piece, king_in_centre, king_on_cross),
    "murus": (victory, outpost, towers),
}


def _lead(position: Position, side: Side, kind: str) -> int:
    return position.pieces.count(side.piece(kind)) - position.pieces.count(side.other.piece(kind))


def _arrival(line: Replay, start: int, letter: str, squares: list[Square]) -> Gain | None:
    def held(position: Position) -> set[Square]:
        return {square for square in squares if position.pieces[square] == letter}

    ply = _since_when_higher(line, start, lambda position: len(held(position)))
    if not ply:
        return None
    return Gain(ply, line.rules.grid.name(min(held(line.positions[ply]) - held(line.positions[ply - 1]))))


def _since_when_higher(line: Replay, start: int, measure: Callable[[Position], int]) -> int:
    """The ply from which the measure stays above what it was at the start, or 0 if it does not end so."""
    before, ply = measure(line.positions[start]), len(line.moves) + 1
    while measure(line.positions[ply - 1]) > before:
        ply -= 1
    return ply if ply <= len(line.moves) else 0
