"""What a family of games provides in order to be drawn. A square is 100 units wide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from games.rules.grid import Grid

UNIT = 100

# The grounds of a board. The classes let a page recolour them.
FIELD = 'class="ground" fill="#e8d2a4"'
ZONE = 'class="zone" fill="#b4c49c"'
PRIZE = 'class="prize" fill="#f0c35a"'

# Fill, outline and inner lines of a piece.
WHITE_INKS = {"fill": "#fffaf0", "edge": "#33261a", "detail": "#33261a"}
BLACK_INKS = {"fill": "#352b25", "edge": "#17110d", "detail": "#eadbbd"}


@dataclass(frozen=True)
class Drawing:
    ground: Callable[[Grid], str]  # the empty board, the same from both sides
    pieces: Mapping[str, str]  # by White's letter, with {detail} for the colour of inner lines
    lines_after: tuple[int, ...] = ()  # files and ranks after which a text diagram draws a line


def rectangle(column: float, row: float, columns: float, rows: float, paint: str) -> str:
    box = f'x="{column * UNIT:g}" y="{row * UNIT:g}" width="{columns * UNIT:g}" height="{rows * UNIT:g}"'
    return f"<rect {box} {paint}/>"


def checkers(grid: Grid) -> str:
    """Shades every other square. Long stripes that cancel where they cross keep the path short."""
    width, height = grid.files * UNIT, grid.ranks * UNIT
    files = "".join(f"M{x} 0h{UNIT}v{height}h-{UNIT}z" for x in range(0, width, 2 * UNIT))
    ranks = "".join(f"M0 {y}h{width}v{UNIT}H0z" for y in range(0, height, 2 * UNIT))
    return f'<path d="{files}{ranks}" fill="#6b4516" fill-opacity=".11" fill-rule="evenodd"/>'
