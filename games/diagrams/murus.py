"""Murus Gallicus: stones seen from the side, so that a stack's height shows at a glance."""

from games.diagrams.drawing import FIELD, ZONE, Drawing, checkers, rectangle
from games.rules.grid import Grid


def _ground(grid: Grid) -> str:
    return (
        rectangle(0, 0, 8, 7, FIELD)
        + rectangle(0, 0, 8, 1, ZONE)
        + rectangle(0, 6, 8, 1, ZONE)
        + checkers(grid)
        + '<path class="lines-between" d="M0 100H800M0 600H800" stroke="#4a3018" stroke-width="4"/>'
    )


DRAWING = Drawing(
    ground=_ground,
    pieces={
        "W": '<rect x="16" y="60" width="68" height="26" rx="4"/>'
        '<path d="M39 66v14M61 66v14" stroke="{detail}" stroke-width="2.5"/>',
        "T": '<path d="M22 60V24h13v10h8V24h14v10h8V24h13v36z"/>'
        '<rect x="16" y="60" width="68" height="26" rx="4"/>'
        '<path d="M24 60h52M39 66v14M61 66v14M50 42v12" stroke="{detail}" stroke-width="2.5"/>',
        "C": '<path d="M38 22 70 8l3 6-28 16z"/><circle cx="76" cy="11" r="7"/>'
        '<rect x="28" y="24" width="44" height="21" rx="3"/>'
        '<rect x="21" y="45" width="58" height="21" rx="3"/>'
        '<rect x="13" y="66" width="74" height="22" rx="4"/>'
        '<path d="M31 45h38M24 66h52M50 50v11M38 71v12M62 71v12" stroke="{detail}" stroke-width="2.5"/>',
    },
)
