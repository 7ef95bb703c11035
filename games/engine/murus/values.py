"""What one side's stones are worth, by the rules of thumb of the lower levels.

Both sides always have equally many, so only their order counts. The weights are rounded from a logistic
regression on the results of games of the engine against itself.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from games.engine.murus.masks import LAUNCH, RANKS, SHIFTS, bit_of, bits
from games.rules.murus.board import GRID

if TYPE_CHECKING:
    from games.engine.murus.advanced_node import AdvancedNode
    from games.engine.murus.node import MurusNode

# By rank from the side's own first, and by file. A stack beyond the launch rank cannot move on to the goal.
WALL_RANKS = (0, 20, 42, 38, 52, 0, 0)
WALL_FILES = (-40, 0, 26, 30, 30, 26, 0, -40)
TOWER_RANKS = (54, 92, 108, 118, 220, 64, 64)
TOWER_FILES = (-26, 0, 30, 34, 34, 30, 0, -26)
CATAPULT = 30  # above a tower on the same square

FEW_TOWERS = (-230, -165, -120, -70)  # by their number: without any, the game is lost
SEED = 8  # a wall that the next move could make a tower
LAUNCH_SEED = 55  # more if that tower would threaten to break through
TEMPO = 10

CACHED_MASKS = 2**14


def estimate(node: "MurusNode | AdvancedNode") -> int:
    own, enemy = node.armies()
    return _army_value(*own, node.white) + TEMPO - _army_value(*enemy, not node.white)


def _army_value(walls: int, towers: int, catapults: int, free: int, white: bool) -> int:
    """The value of one side's stones. `free` is the mask of the squares on which they may land."""
    landings = 0
    for shift in SHIFTS:
        pairs = free & free >> shift  # the lower squares of two free ones in a row
        pairs &= towers << shift | towers >> 2 * shift
        landings |= pairs | pairs << shift
    seeds = landings & walls
    return (
        _walls_value(walls, white)
        + _stacks_value(towers | catapults, white)
        + CATAPULT * catapults.bit_count()
        + SEED * seeds.bit_count()
        + LAUNCH_SEED * (seeds & RANKS[white][LAUNCH]).bit_count()
    )


def _by_square(by_rank: tuple[int, ...], by_file: tuple[int, ...]) -> list[dict[int, int]]:
    """Indexed by whether the side is White, then by the square's bit."""
    return [
        {bit_of(square): ranks[GRID.rank(square)] + by_file[GRID.file(square)] for square in GRID.squares}
        for ranks in (by_rank[::-1], by_rank)
    ]


_WALLS, _TOWERS = _by_square(WALL_RANKS, WALL_FILES), _by_square(TOWER_RANKS, TOWER_FILES)


@lru_cache(CACHED_MASKS)
def _walls_value(walls: int, white: bool) -> int:
    return sum(map(_WALLS[white].__getitem__, bits(walls)))


@lru_cache(CACHED_MASKS)
def _stacks_value(stacks: int, white: bool) -> int:
    number = stacks.bit_count()
    shortage = FEW_TOWERS[number] if number < len(FEW_TOWERS) else 0
    return sum(map(_TOWERS[white].__getitem__, bits(stacks))) + shortage
