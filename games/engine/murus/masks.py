"""The board as bits. Each rank has a ninth bit that stays empty, so that no shift wraps round an edge."""

from games.rules.grid import Square
from games.rules.murus.board import GRID

WIDTH = GRID.files + 1


def bit_of(square: Square) -> int:
    return 1 << (WIDTH * GRID.rank(square) + GRID.file(square))


_RANKS = tuple(((1 << GRID.files) - 1) << (WIDTH * rank) for rank in range(GRID.ranks))

BOARD = sum(_RANKS)
# Indexed by whether the side is White, then by the distance from its own first rank.
RANKS = (_RANKS[::-1], _RANKS)
LAUNCH, GOAL = 4, 6  # a tower breaks through only from the launch rank

# The shifts that lead one rank up, and all four that lead to a higher bit.
UPWARD = (WIDTH - 1, WIDTH, WIDTH + 1)
SHIFTS = (1, *UPWARD)


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


def neighbours(mask: int) -> int:
    """The squares on or beside any of these."""
    row = mask | mask << 1 | mask >> 1
    return (row | row << WIDTH | row >> WIDTH) & BOARD


def spreads_onto(towers: int, free: int, targets: int, white: bool) -> bool:
    """Whether a tower can move forward so that its far stone lands on a target."""
    for shift in UPWARD:
        far = (towers << shift & free) << shift if white else (towers >> shift & free) >> shift
        if far & free & targets:
            return True
    return False
