"""The board as bits. Each rank has a ninth bit that stays empty, so that no shift wraps round an edge."""

from games.rules.grid import Square
from games.rules.murus.board import GRID, STACKS
from games.rules.position import Position
from games.rules.side import Side

WIDTH = GRID.files + 1


def bit_of(square: Square) -> int:
    return 1 << (WIDTH * GRID.rank(square) + GRID.file(square))


_RANKS = tuple(((1 << GRID.files) - 1) << (WIDTH * rank) for rank in range(GRID.ranks))

BOARD = sum(_RANKS)
# Indexed by whether the side is White, then by the distance from its own first rank.
RANKS = (_RANKS[::-1], _RANKS)
LAUNCH, GOAL = 4, 6  # a tower breaks through only from the launch rank

SHIFTS = (1, WIDTH - 1, WIDTH, WIDTH + 1)  # to each neighbour with a higher bit


def masks_of(position: Position, side: Side) -> tuple[int, int, int]:
    """The side's walls, towers and catapults."""
    walls, towers, catapults = (
        sum(bit_of(square) for square, piece in enumerate(position.pieces) if piece == stack)
        for stack in STACKS[side][1:]
    )
    return walls, towers, catapults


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


def far_squares(towers: int, free: int, white: bool) -> int:
    """Where the far stones of these towers could land, going forward. A shift by 9 is one rank."""
    if white:
        left, ahead, right = towers << 8 & free, towers << 9 & free, towers << 10 & free
        return (left << 8 | ahead << 9 | right << 10) & free
    left, ahead, right = towers >> 8 & free, towers >> 9 & free, towers >> 10 & free
    return (left >> 8 | ahead >> 9 | right >> 10) & free
