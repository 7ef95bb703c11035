"""Every piece on every square, with its moves as masks. Built from the rules' own ways."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from games.engine.gala.values import piece_value
from games.engine.network import network_of
from games.rules.gala.board import CENTRE, GRID
from games.rules.gala.ways import ways
from games.rules.grid import Square
from games.rules.rule_set import RuleSet
from games.rules.side import Side

PIECES = "KRBPkrbp"


def mask_of(squares: Iterable[Square]) -> int:
    return sum(1 << square for square in squares)


CENTRE_MASK = mask_of(CENTRE)


@dataclass(slots=True, eq=False, repr=False)
class Placement:
    bit: int
    code: int  # its share of a position's key: four bits for each square, above the bit of the turn
    value: int  # by rule of thumb
    is_king: bool
    weights: int  # what it adds to the network's sums for its own side
    enemy_weights: int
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


@cache
def placements(rules: RuleSet) -> dict[tuple[str, Square], Placement]:
    weights, holy_centre, table = network_of(rules).weights, rules.id == "gala-holy-centre", {}
    for number, piece in enumerate(PIECES, start=1):
        side = Side.WHITE if piece.isupper() else Side.BLACK
        for square in GRID.squares:
            table[piece, square] = Placement(
                1 << square,
                number << (4 * square + 1),
                piece_value(piece, square, holy_centre),
                piece in "Kk",
                weights[side, piece, square],
                weights[side.other, piece, square],
            )
    for (piece, square), origin in table.items():
        steps: dict[Square, tuple[GalaStep, GalaStep]] = {}  # two routes to one square are one move
        for way in ways(piece, square, holy_centre):
            end, passed = way.steps[-1], mask_of(way.steps[:-1])
            target = table[piece, end]
            step, capture = steps.setdefault(end, (GalaStep(origin, target, 0), GalaStep(origin, target, 1)))
            if way.stops:
                guarded = holy_centre and piece in "Pp" and end in CENTRE
                (origin.guarded_steps if guarded else origin.steps).append((passed | target.bit, step))
            if way.captures:
                origin.reach |= target.bit
                origin.captures.setdefault(target.bit, []).append((passed, capture))
    return table
