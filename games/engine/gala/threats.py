"""What an army could do if it were to move."""

from games.engine.gala.placements import CENTRE_MASK, Placement, mask_of
from games.engine.gala.values import steps_to_centre
from games.rules.gala.board import GRID

Army = dict[int, Placement]  # by the bit of the square

_BESIDE_CENTRE = mask_of(square for square in GRID.squares if steps_to_centre(square) == 1)


def attacks(army: Army, squares: int, occupied: int, with_routes: bool = False) -> int:
    """A mask of those of the squares that are attacked, and with routes, of those on the way."""
    found = 0
    for piece in army.values():
        targets = piece.reach & squares
        while targets:
            bit = targets & -targets
            targets ^= bit
            for passed, _ in piece.captures[bit]:
                if not passed & occupied:
                    found |= passed | bit if with_routes else bit
    return found


def are_at_the_centre(kings: int) -> bool:
    """Whether one is in it and the other beside it."""
    return bool(kings & CENTRE_MASK and kings & _BESIDE_CENTRE)


def can_enter_centre(army: Army, kings: int, occupied: int, opponents: int) -> bool:
    """Whether one king is in the centre and the other can join it."""
    if not are_at_the_centre(kings):
        return False
    king = army[kings & _BESIDE_CENTRE]
    if king.reach & CENTRE_MASK & opponents:
        return True
    return any(needed & CENTRE_MASK & ~occupied for needed, _ in king.steps)
