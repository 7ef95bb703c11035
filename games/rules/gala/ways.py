"""Every way that each piece can go from each square of an empty board.

Move generation, the drawing of routes and the reasons for refusals all read these.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from games.rules.gala import board
from games.rules.gala.board import CENTRE, CROSS, GRID, crosses
from games.rules.grid import ANY_DIRECTION, DIAGONAL, STRAIGHT, Direction, Route, Square
from games.rules.side import Side


@dataclass(frozen=True, slots=True)
class Way:
    steps: Route  # without the origin; all but the last must be empty
    captures: bool
    stops: bool = True  # False where the piece may only pass


@cache
def ways(piece: str, origin: Square, holy_centre: bool) -> tuple[Way, ...]:
    """The piece's ways from a square. Each is listed after the shorter ways that it extends."""
    kind = piece.upper()
    if kind == "K":
        return tuple(_king(origin))
    if kind == "P":
        found = _pawn(origin, Side.WHITE if piece.isupper() else Side.BLACK)
        return tuple(way for way in found if not (holy_centre and way.steps[-1] in board.OFFICERS_SQUARES))
    return tuple(
        replace(way, captures=False, stops=False) if holy_centre and way.steps[-1] in CENTRE else way
        for way in _slider(kind, origin)
    )


def directions(kind: str, square: Square) -> tuple[Direction, ...]:
    return STRAIGHT if (kind == "R") != (square in CROSS) else DIAGONAL


def _neighbours(square: Square) -> list[Square]:
    return [ray[0] for direction in ANY_DIRECTION if (ray := GRID.ray(square, direction))]


def _king(origin: Square) -> Iterator[Way]:
    neighbours = _neighbours(origin)
    for target in neighbours:
        yield Way((target,), captures=crosses(origin, target))
    if origin in CENTRE:
        for target in sorted(board.EMPTY_IN_SETUP - {origin, *neighbours}):
            yield Way((target,), captures=False)


def _pawn(origin: Square, side: Side) -> Iterator[Way]:
    if not board.is_home(origin, side):
        yield from (Way((target,), captures=True) for target in _neighbours(origin))
        return
    ray = GRID.ray(origin, board.inward(origin))
    for length in (1, 2) if origin in board.MIDDLE_PAWNS else (1,):
        yield Way(ray[:length], captures=ray[length - 1] in CROSS)


def _slider(kind: str, origin: Square) -> Iterator[Way]:
    for direction in directions(kind, origin):
        ray = GRID.ray(origin, direction)
        for length, square in enumerate(ray, start=1):
            if not crosses(origin, square):
                yield Way(ray[:length], captures=False)
                continue
            single_step_out = kind == "B" and length == 1 and origin in CROSS
            yield Way(ray[:length], captures=not single_step_out)
            yield from _beyond_the_line(kind, ray[:length])
            break


def _beyond_the_line(kind: str, steps: Route) -> Iterator[Way]:
    entry = steps[-1]
    for direction in directions(kind, entry):
        ray = GRID.ray(entry, direction)
        for length, square in enumerate(ray if len(steps) == 1 else ray[:1], start=1):
            if crosses(entry, square):
                break
            yield Way(steps + ray[:length], captures=True)
