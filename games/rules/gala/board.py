"""Gala's board: four corners, parted by lines from the cross, which holds the centre."""

from games.rules.grid import Direction, Grid, Square
from games.rules.position import EMPTY, read_position
from games.rules.side import Side
from games.rules.words import gettext_noop

GRID = Grid(10, 10)
SETUP = "krbp2prbk/rbp4prb/bp6pr/p8p/10/10/P8P/RP6PB/BRP4PBR/KBRP2PBRK w"
PIECE_NAMES = {
    "K": gettext_noop("king"),
    "R": gettext_noop("rook"),
    "B": gettext_noop("bishop"),
    "P": gettext_noop("pawn"),
}

_MIDDLE = (4, 5)
_SET_UP = read_position(SETUP, GRID, "".join(PIECE_NAMES)).pieces

CROSS = frozenset(s for s in GRID.squares if GRID.file(s) in _MIDDLE or GRID.rank(s) in _MIDDLE)
CENTRE = frozenset(s for s in GRID.squares if GRID.file(s) in _MIDDLE and GRID.rank(s) in _MIDDLE)
EMPTY_IN_SETUP = frozenset(s for s in GRID.squares if _SET_UP[s] == EMPTY)
OFFICERS_SQUARES = frozenset(s for s in GRID.squares if _SET_UP[s] in "KRBkrb")
MIDDLE_PAWNS = frozenset(map(GRID.square, ["b3", "c2", "h2", "i3", "b8", "c9", "h9", "i8"]))


def crosses(origin: Square, target: Square) -> bool:
    return (origin in CROSS) != (target in CROSS)


def is_home(square: Square, side: Side) -> bool:
    return square not in CROSS and (GRID.rank(square) < 4) == (side is Side.WHITE)


def inward(square: Square) -> Direction:
    """The one direction of a pawn in its own corner."""
    return (1 if GRID.file(square) < 4 else -1, 1 if GRID.rank(square) < 4 else -1)
