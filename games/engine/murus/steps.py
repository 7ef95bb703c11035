"""Every move that a stack could make from each square, filed under the square's bit."""

from dataclasses import dataclass

from games.engine.murus.masks import bit_of
from games.rules.grid import ANY_DIRECTION, Square
from games.rules.murus.board import GRID, throw_targets
from games.rules.side import Side


@dataclass(frozen=True, slots=True, eq=False)
class MurusStep:
    origin: int
    targets: int  # the two squares of a distribution, or the one of a sacrifice or a throw
    takes: int = 0


@dataclass(frozen=True, slots=True)
class Options:
    spreads: list[MurusStep]  # forward ones first
    sacrifices: list[tuple[MurusStep, MurusStep]]  # of one stone, and of both
    throws: list[tuple[MurusStep, MurusStep]]  # onto an empty square, and onto an enemy


def _options(square: Square, side: Side) -> Options:
    origin = bit_of(square)
    directions = sorted(ANY_DIRECTION, key=lambda direction: direction[1], reverse=side is Side.WHITE)
    rays = [[bit_of(each) for each in GRID.ray(square, direction)] for direction in directions]
    landings = map(bit_of, throw_targets(square, side))
    return Options(
        [MurusStep(origin, ray[0] | ray[1]) for ray in rays if len(ray) > 1],
        [(MurusStep(origin, ray[0], 1), MurusStep(origin, ray[0], 2)) for ray in rays if ray],
        [(MurusStep(origin, target), MurusStep(origin, target, 1)) for target in landings],
    )


# Indexed by whether the side is White.
OPTIONS = tuple(
    {bit_of(square): _options(square, side) for square in GRID.squares} for side in (Side.BLACK, Side.WHITE)
)
