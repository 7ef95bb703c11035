"""What an army could do if it were to move."""

from games.engine.gala.placements import CENTRE_MASK, Placement, mask_of
from games.engine.gala.values import steps_to_centre
from games.rules.gala.board import GRID

Army = dict[int, Placement]  # by the bit of the square

_BESIDE_CENTRE = mask_of(square for square in GRID.squares if steps_to_centre(square) == 1)


def attacks(army: Army, squares: int, occupied: int) -> int:
    """A mask of those of the squares that are attacked, and of the squares that the attackers would pass."""
    routes = 0
    for piece in army.values():
        targets = piece.reach & squares
        while targets:
            bit = targets & -targets
            targets ^= bit
            for passed, _ in piece.captures[bit]:
                if not passed & occupied:
                    routes |= passed | bit
    return routes


def can_enter_centre(army: Army, kings: int, occupied: int, opponents: int) -> bool:
    """Whether one king is in the centre and the other can join it."""
    if not (kings & CENTRE_MASK and kings & _BESIDE_CENTRE):
        return False
    king = army[kings & _BESIDE_CENTRE]
    if king.reach & CENTRE_MASK & opponents:
        return True
    return any(needed & CENTRE_MASK & ~occupied for needed, _ in king.steps)
