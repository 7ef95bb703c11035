"""The small neural networks that judge positions, one for each rule set.

Each unit adds up one weight for every piece on the board, and counts only while that sum is positive. The
first half of the units speak for the side to move, and the rest against it. Each judges the board and its
mirror image. tools/training/networks makes the weights.

All the sums lie side by side in one Python integer. So a move updates them with one addition, and an
estimate needs no loop.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from games.rules.grid import Square
from games.rules.position import EMPTY, Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

UNITS = 96
PER_POINT = 16  # the weights are so much finer than a score
# In the weights, 100 points are log-odds of 1. So many games of Gala are drawn that a pawn would be only 15.
SCALES = {"gala": 6, "murus": 1}

LANE = 20  # bits for each sum
LANE_MASK = (1 << LANE) - 1
ZERO = 1 << LANE - 1  # added to each sum, so that none borrows from its neighbour and the top bit is its sign


def _packed(numbers: list[int]) -> int:
    return sum(number << LANE * lane for lane, number in enumerate(numbers))


_SIGNS = _packed([ZERO] * 2 * UNITS)
_AGAINST = _packed(([0] * (UNITS // 2) + [LANE_MASK] * (UNITS // 2)) * 2)


def estimate_of(sums: int) -> int:
    signs = sums & _SIGNS
    positive = sums & signs - (signs >> LANE - 1)
    # Modulo the mask, a number equals the total of its lanes, and a lane with its bits flipped is negated.
    total = (positive ^ _AGAINST) % LANE_MASK
    return (total - LANE_MASK if total >= ZERO else total) // PER_POINT


def pieces_of(rules: RuleSet, viewer: Side) -> list[str]:
    """The viewer's own pieces, and then the opponent's."""
    return [side.piece(letter) for side in (viewer, viewer.other) for letter in rules.piece_names]


def inputs_of(rules: RuleSet, viewer: Side, piece: str, square: Square) -> tuple[int, int]:
    """The lines of the weights' file for a piece on the board, and for it in the mirror image."""
    grid = rules.grid
    rank = grid.rank(square) if viewer is Side.WHITE else grid.ranks - 1 - grid.rank(square)
    first = (pieces_of(rules, viewer).index(piece) * grid.ranks + rank) * grid.files
    return first + grid.file(square), first + grid.files - 1 - grid.file(square)


def weights_file(rules: RuleSet) -> Traversable:
    """It has a line of weights for each input, and then one of biases."""
    return files("games.engine") / "weights" / f"{rules.id}.txt"


def read_weights(rules: RuleSet) -> list[list[int]]:
    return [list(map(int, line.split())) for line in weights_file(rules).read_text().splitlines()]


@dataclass(frozen=True, slots=True)
class Network:
    empty: int  # the sums of an empty board
    weights: dict[tuple[Side, str, Square], int]  # what a piece adds, by viewer, piece and square

    def sums(self, position: Position, viewer: Side) -> int:
        return self.empty + sum(
            self.weights[viewer, piece, square]
            for square, piece in enumerate(position.pieces)
            if piece != EMPTY
        )


@cache
def network_of(rules: RuleSet) -> Network:
    *lines, biases = (SCALES[rules.family] * _packed(line) for line in read_weights(rules))
    weights = {}
    for viewer in Side:
        for square in rules.grid.squares:
            weights[viewer, EMPTY, square] = 0
            for piece in pieces_of(rules, viewer):
                line, mirrored = inputs_of(rules, viewer, piece, square)
                weights[viewer, piece, square] = lines[line] + (lines[mirrored] << LANE * UNITS)
    return Network(_SIGNS + biases + (biases << LANE * UNITS), weights)
