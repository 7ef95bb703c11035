"""Every piece on every square, with its moves as masks. Built from the rules' own ways."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from games.engine.gala.values import piece_value
from games.rules.gala.board import CENTRE, GRID
from games.rules.gala.ways import ways
from games.rules.grid import Square

PIECES = "KRBPkrbp"


def mask_of(squares: Iterable[Square]) -> int:
    return sum(1 << square for square in squares)


CENTRE_MASK = mask_of(CENTRE)


@dataclass(slots=True, eq=False, repr=False)
class Placement:
    bit: int
    code: int  # its share of a position's key: four bits for each square, above the bit of the turn
    value: int
    is_king: bool
    reach: int = 0  # where it could capture on an otherwise empty board
    # Each move with the squares that must be empty for it. Captures are filed under their target's bit.
    steps: list[tuple[int, "GalaStep"]] = field(default_factory=list)
    captures: dict[int, list[tuple[int, "GalaStep"]]] = field(default_factory=dict)
    # A pawn's steps into the holy centre, which is open only while an enemy stands in it.
    guarded_steps: list[tuple[int, "GalaStep"]] = field(default_factory=list)


@dataclass(slots=True, eq=False, repr=False)
class GalaStep:
    origin: Placement
    target: Placement
    takes: int
    gain: int


@cache
def placements(holy_centre: bool) -> dict[tuple[str, Square], Placement]:
    table = {
        (piece, square): Placement(
            1 << square, number << (4 * square + 1), piece_value(piece, square, holy_centre), piece in "Kk"
        )
        for number, piece in enumerate(PIECES, start=1)
        for square in GRID.squares
    }
    for (piece, square), origin in table.items():
        steps: dict[Square, tuple[GalaStep, GalaStep]] = {}  # two routes to one square are one move
        for way in ways(piece, square, holy_centre):
            end, passed = way.steps[-1], mask_of(way.steps[:-1])
            target = table[piece, end]
            gain = target.value - origin.value
            step, capture = steps.setdefault(
                end, (GalaStep(origin, target, 0, gain), GalaStep(origin, target, 1, gain))
            )
            if way.stops:
                guarded = holy_centre and piece in "Pp" and end in CENTRE
                (origin.guarded_steps if guarded else origin.steps).append((passed | target.bit, step))
            if way.captures:
                origin.reach |= target.bit
                origin.captures.setdefault(target.bit, []).append((passed, capture))
    return table
