"""What Gala's pieces are worth, and where, by the rules of thumb of the lower levels."""

from functools import cache
from typing import TYPE_CHECKING

from games.rules.gala.board import CENTRE, CROSS, GRID
from games.rules.gala.ways import ways
from games.rules.grid import Square

if TYPE_CHECKING:
    from games.engine.gala.node import GalaNode

# Losing one king ends all hope of winning, but not the game.
MATERIAL = {"K": 600, "R": 175, "B": 175, "P": 110}
APPROACH = {"K": 0, "R": 6, "B": 8, "P": 14}  # for each step nearer to the centre
CROSS_BONUS = {"K": 0, "R": 10, "B": -10, "P": 15}
TARGET = 1  # for each square on which a piece could capture
CENTRE_TARGET = 3  # more where the enemy's kings have to go
TEMPO = 10

# By steps from the centre. The second king decides the game, so its steps count for more.
LEADING_KING = (40, 20, 10, 5, 0)
TRAILING_KING = (0, 140, 90, 45, 0)


def estimate(node: "GalaNode") -> int:
    lead = sum([each.value for each in node.own.values()]) - sum([each.value for each in node.enemy.values()])
    return lead + king_progress_value(node.own_kings) - king_progress_value(node.enemy_kings) + TEMPO


def steps_to_centre(square: Square) -> int:
    return max(abs(2 * line - 9) // 2 for line in (GRID.file(square), GRID.rank(square)))


def piece_value(piece: str, square: Square, holy_centre: bool) -> int:
    kind = piece.upper()
    if kind == "K":
        return MATERIAL[kind]
    targets = {way.steps[-1] for way in ways(piece, square, holy_centre) if way.captures}
    placement = CROSS_BONUS[kind] * (square in CROSS) - APPROACH[kind] * steps_to_centre(square)
    return MATERIAL[kind] + placement + TARGET * len(targets) + CENTRE_TARGET * len(targets & CENTRE)


@cache
def king_progress_value(kings: int) -> int:
    """The value of how near the kings on this mask are to the centre. A lone king gains nothing there."""
    if kings.bit_count() != 2:
        return 0
    squares = kings.bit_length() - 1, (kings & -kings).bit_length() - 1
    leading, trailing = sorted(map(steps_to_centre, squares))
    return LEADING_KING[leading] + TRAILING_KING[trailing]
