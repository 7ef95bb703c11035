"""A diagram as SVG. Colours are attributes, so that the same markup works in a page, a file and a PNG."""

import math
from functools import cache, lru_cache
from html import escape

from games.diagrams.diagram import Diagram
from games.diagrams.drawing import BLACK_INKS, UNIT, WHITE_INKS, rectangle
from games.diagrams.families import DRAWINGS
from games.diagrams.lettering import label
from games.rules.grid import Square
from games.rules.position import EMPTY

ACCENT = "#c2451e"
FRAME_PER_FILE = 4  # in proportion to the width, so that one CSS padding fits every board
_ARROW_GAP = 46  # an arrow stops short of the piece that it points at
ARROWHEAD = (
    '<marker id="arrowhead" viewBox="0 0 10 10" refX="6.6" refY="5" markerWidth="3.2" markerHeight="3.2" '
    f'orient="auto"><path d="M0 0l10 5L0 10z" fill="{ACCENT}"/></marker>'
)


@cache
def definitions() -> str:
    """The pieces of every game and the arrowhead: once in a page, however many boards it shows."""
    pieces = "".join(
        piece_shape(family, piece)
        for family, drawing in DRAWINGS.items()
        for letter in drawing.pieces
        for piece in (letter, letter.lower())
    )
    return f"<defs>{pieces}{ARROWHEAD}</defs>"


def piece_shape(family: str, piece: str) -> str:
    inks, shape = WHITE_INKS if piece.isupper() else BLACK_INKS, DRAWINGS[family].pieces[piece.upper()]
    return (
        f'<g id="{_piece_id(family, piece)}" fill="{inks["fill"]}" stroke="{inks["edge"]}" stroke-width="4" '
        f'stroke-linejoin="round" stroke-linecap="round">{shape.format(**inks)}</g>'
    )


def as_svg(diagram: Diagram, *, title: str = "", coordinates: bool = True, standalone: bool = False) -> str:
    """Without a title the picture is hidden from screen readers."""
    grid = diagram.rules.grid
    frame = grid.files * FRAME_PER_FILE if coordinates else grid.files
    width, height = grid.files * UNIT + 2 * frame, grid.ranks * UNIT + 2 * frame
    role = f'role="img" aria-label="{escape(title)}"' if title else 'aria-hidden="true"'
    return "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" class="diagram" {role} '
            f'viewBox="-{frame} -{frame} {width} {height}">',
            definitions() if standalone else "",
            f'<rect class="frame" x="-{frame}" y="-{frame}" width="{width}" height="{height}" rx="14" '
            'fill="#5d3d21"/>',
            _backdrop(Diagram(diagram.rules, diagram.rules.start(), diagram.bottom), frame, coordinates),
            f'<g data-layer="marks">{marks(diagram)}</g>',
            f'<g data-layer="hints">{hints(diagram)}</g>',
            f'<g data-layer="pieces">{_pieces(diagram)}</g>',  # last, so that no arrow covers a piece
            "</svg>",
        ]
    )


@lru_cache(maxsize=512)
def thumbnail(diagram: Diagram) -> str:
    """Kept by all that it shows, so it is never stale. A list of games shows the same boards for days."""
    return as_svg(diagram, coordinates=False)


def piece_svg(family: str, piece: str) -> str:
    shape = f'<use href="#{_piece_id(family, piece)}"/>'
    return f'<svg class="piece" aria-hidden="true" viewBox="0 0 {UNIT} {UNIT}">{shape}</svg>'


def _piece_id(family: str, piece: str) -> str:
    return f"{family}-{piece}"


def _centre(diagram: Diagram, square: Square) -> tuple[float, float]:
    column, row = diagram.place(square)
    return (column + 0.5) * UNIT, (row + 0.5) * UNIT


@cache
def _backdrop(start: Diagram, frame: int, coordinates: bool) -> str:
    return start.drawing.ground(start.rules.grid) + (_coordinates(start, frame) if coordinates else "")


def _coordinates(diagram: Diagram, frame: int) -> str:
    grid, rows = diagram.rules.grid, diagram.rows()
    below = grid.ranks * UNIT + frame / 2
    labels = [label(grid.name(square)[0], _centre(diagram, square)[0], below) for square in rows[-1]]
    labels += [label(grid.name(row[0])[1:], -frame / 2, _centre(diagram, row[0])[1]) for row in rows]
    pen = 'fill="none" stroke="#f6ead0" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
    return f"<g {pen}>{''.join(labels)}</g>"


def marks(diagram: Diagram) -> str:
    shapes = [
        rectangle(*diagram.place(square), 1, 1, f'fill="{ACCENT}" fill-opacity=".24"')
        for square in diagram.route[:1] + diagram.route[-1:]
    ]
    if diagram.selected is not None:
        shapes.append(rectangle(*diagram.place(diagram.selected), 1, 1, 'fill="#1f5c3d" fill-opacity=".45"'))
    for square in diagram.endangered:
        x, y = _centre(diagram, square)
        shapes.append(f'<circle cx="{x:g}" cy="{y:g}" r="48" fill="#e0301e" fill-opacity=".75"/>')
    return "".join(shapes)


def _pieces(diagram: Diagram) -> str:
    uses = []
    for square, piece in enumerate(diagram.position.pieces):
        if piece != EMPTY:
            column, row = diagram.place(square)
            shape = _piece_id(diagram.rules.family, piece)
            uses.append(f'<use href="#{shape}" x="{column * UNIT}" y="{row * UNIT}"/>')
    return "".join(uses)


def hints(diagram: Diagram) -> str:
    return _route(diagram) + _targets(diagram)


def _route(diagram: Diagram) -> str:
    if not diagram.route:
        return ""
    *points, (x, y) = (_centre(diagram, square) for square in diagram.route)
    shortening = _ARROW_GAP / math.dist(points[-1], (x, y))
    points.append((x - (x - points[-1][0]) * shortening, y - (y - points[-1][1]) * shortening))
    path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    return (
        f'<polyline class="route" points="{path}" fill="none" stroke="{ACCENT}" stroke-width="11" '
        'stroke-linecap="round" stroke-linejoin="round" opacity=".8" marker-end="url(#arrowhead)"/>'
    )


def _targets(diagram: Diagram) -> str:
    circles = []
    for square in diagram.targets:
        x, y = _centre(diagram, square)
        empty = diagram.position.pieces[square] == EMPTY
        look = 'r="15" fill="#1f5c3d"' if empty else 'r="45" fill="none" stroke="#1f5c3d" stroke-width="9"'
        circles.append(f'<circle cx="{x:g}" cy="{y:g}" {look} opacity=".8"/>')
    return "".join(circles)
