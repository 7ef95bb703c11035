"""Gala: maple corners, a green cross and a golden centre, with the lines inlaid between them."""

from games.diagrams.drawing import FIELD, PRIZE, ZONE, Drawing, checkers, rectangle
from games.rules.grid import Grid

_FOOT = '<path d="M24 88v-5q0-7 7-7h38q7 0 7 7v5z"/>'
_LINES = "M0 400H400V0M600 0V400H1000M1000 600H600V1000M400 1000V600H0"


def _ground(grid: Grid) -> str:
    return (
        rectangle(0, 0, 10, 10, FIELD)
        + rectangle(4, 0, 2, 10, ZONE)
        + rectangle(0, 4, 10, 2, ZONE)
        + rectangle(4, 4, 2, 2, PRIZE)
        + checkers(grid)
        + '<g fill="none" stroke="#9a6c12" stroke-width="3">'
        '<circle cx="500" cy="500" r="88"/><path d="M400 400h200v200H400z"/></g>'
        f'<path class="lines-between" d="{_LINES}" fill="none" stroke="#4a3018" stroke-width="9"/>'
    )


DRAWING = Drawing(
    ground=_ground,
    lines_after=(4, 6),
    # Each outline differs: a cross on a closed crown, battlements, a mitre and a ball.
    pieces={
        "K": '<path d="M45 5h10v9h10v10H55v16H45V24H35V14h10z"/>'
        '<path d="M29 76C4 56 8 38 27 37q14 0 23 4 9-4 23-4c19 1 23 19-2 39z"/>'
        + _FOOT
        + '<path d="M50 47v22M27 48q-5 8 10 21M73 48q5 8-10 21" fill="none" stroke="{detail}"/>',
        "R": '<path d="M31 76l3-34-8-7V16h12v9h6v-9h12v9h6v-9h12v19l-8 7 3 34z"/>'
        + _FOOT
        + '<path d="M50 49v19M41 58h18" stroke="{detail}"/>',
        "B": '<path d="M37 76C18 58 32 35 50 19c18 16 32 39 13 57z"/><circle cx="50" cy="14" r="5.5"/>'
        + _FOOT
        + '<path d="M43 47l14 16M57 47 43 63" stroke="{detail}"/>',
        "P": '<path d="M28 88c0-13 13-16 15-30h14c2 14 15 17 15 30z"/><circle cx="50" cy="45" r="16"/>',
    },
)
