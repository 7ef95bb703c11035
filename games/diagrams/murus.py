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


def _pips(*heights: int) -> str:
    return "".join(f'<circle cx="50" cy="{y}" r="6" fill="{{detail}}" stroke="none"/>' for y in heights)


# Every stone is one block with one pip, so a stack can be counted as well as known by its outline.
DRAWING = Drawing(
    ground=_ground,
    pieces={
        "W": '<rect x="9" y="44" width="82" height="45" rx="7"/>' + _pips(66),
        "T": '<path d="M19 55V10h15v11h8V10h16v11h8V10h15v45z"/>'
        '<rect x="12" y="55" width="76" height="34" rx="6"/>'
        '<path d="M22 55h56" stroke="{detail}"/>' + _pips(38, 72),
        "C": '<path d="M60 30 83 12l4 6-23 21z"/><circle cx="86" cy="14" r="9"/>'
        '<rect x="32" y="11" width="36" height="26" rx="5"/>'
        '<rect x="20" y="37" width="60" height="26" rx="5"/>'
        '<rect x="7" y="63" width="86" height="26" rx="5"/>'
        '<path d="M35 37h30M23 63h54" stroke="{detail}"/>' + _pips(24, 50, 76),
    },
)
