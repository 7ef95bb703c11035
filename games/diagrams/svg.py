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

Place = tuple[int, int]  # a column and a row

ACCENT, FRAME_COLOUR = "#c2451e", "#5d3d21"
FRAME_PER_FILE = 4  # in proportion to the width, so that one CSS padding fits every board
_ARROW_GAP = 46  # an arrow stops short of the piece that it points at
_LAST_MOVE, _SELECTED = f'fill="{ACCENT}" fill-opacity=".24"', 'fill="#1f5c3d" fill-opacity=".45"'
_DANGER = 'r="48" fill="#e0301e" fill-opacity=".75"'
_TARGET = 'r="15" fill="#1f5c3d" opacity=".8"'
_CAPTURE = 'r="45" fill="none" stroke="#1f5c3d" stroke-width="9" opacity=".8"'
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
            f'fill="{FRAME_COLOUR}"/>',
            _backdrop(Diagram(diagram.rules, diagram.rules.start(), diagram.bottom), frame, coordinates),
            f'<g data-layer="marks">{_marks(diagram)}</g>',
            f'<g data-layer="hints">{_hints(diagram)}</g>',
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


def _centre(place: Place) -> tuple[float, float]:
    return (place[0] + 0.5) * UNIT, (place[1] + 0.5) * UNIT


@cache
def _backdrop(start: Diagram, frame: int, coordinates: bool) -> str:
    return start.drawing.ground(start.rules.grid) + (_coordinates(start, frame) if coordinates else "")


def _coordinates(diagram: Diagram, frame: int) -> str:
    grid, rows = diagram.rules.grid, diagram.rows()
    below = grid.ranks * UNIT + frame / 2
    labels = [label(grid.name(square)[0], _centre(diagram.place(square))[0], below) for square in rows[-1]]
    labels += [label(grid.name(row[0])[1:], -frame / 2, _centre(diagram.place(row[0]))[1]) for row in rows]
    pen = 'fill="none" stroke="#f6ead0" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"'
    return f"<g {pen}>{''.join(labels)}</g>"


def _pieces(diagram: Diagram) -> str:
    uses = []
    for square, piece in enumerate(diagram.position.pieces):
        if piece != EMPTY:
            column, row = diagram.place(square)
            shape = _piece_id(diagram.rules.family, piece)
            uses.append(f'<use href="#{shape}" x="{column * UNIT}" y="{row * UNIT}"/>')
    return "".join(uses)


def _marks(diagram: Diagram) -> str:
    selected = () if diagram.selected is None else (diagram.selected,)
    squares = dict.fromkeys((*diagram.route[:1], *diagram.route[-1:], *selected, *diagram.endangered))
    return "".join(marks_on(diagram, square, diagram.place(square)) for square in squares)


def marks_on(diagram: Diagram, square: Square, place: Place) -> str:
    """What lies under the arrow and the piece on this square, drawn at that place."""
    is_an_end = square in diagram.route[:1] + diagram.route[-1:]
    return (
        (rectangle(*place, 1, 1, _LAST_MOVE) if is_an_end else "")
        + (rectangle(*place, 1, 1, _SELECTED) if square == diagram.selected else "")
        + (_circle(place, _DANGER) if square in diagram.endangered else "")
    )


def _hints(diagram: Diagram) -> str:
    targets = (target_on(diagram, square, diagram.place(square)) for square in diagram.targets)
    return arrow(tuple(map(diagram.place, diagram.route))) + "".join(targets)


def target_on(diagram: Diagram, square: Square, place: Place) -> str:
    if square not in diagram.targets:
        return ""
    return _circle(place, _TARGET if diagram.position.pieces[square] == EMPTY else _CAPTURE)


def arrow(route: tuple[Place, ...]) -> str:
    if not route:
        return ""
    *points, (x, y) = map(_centre, route)
    shortening = _ARROW_GAP / math.dist(points[-1], (x, y))
    points.append((x - (x - points[-1][0]) * shortening, y - (y - points[-1][1]) * shortening))
    path = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    return (
        f'<polyline class="route" points="{path}" fill="none" stroke="{ACCENT}" stroke-width="11" '
        'stroke-linecap="round" stroke-linejoin="round" opacity=".8" marker-end="url(#arrowhead)"/>'
    )


def _circle(place: Place, look: str) -> str:
    x, y = _centre(place)
    return f'<circle cx="{x:g}" cy="{y:g}" {look}/>'


# One of each on the top left square, so that a palette can be made which has their colours.
EVERY_MARK = (
    *(rectangle(0, 0, 1, 1, look) for look in (_LAST_MOVE, _SELECTED)),
    *(_circle((0, 0), look) for look in (_DANGER, _TARGET, _CAPTURE)),
    rectangle(0, 0, 1, 1, _LAST_MOVE) + arrow(((0, 0), (1, 1))),
    arrow(((0, 0), (1, 1))),
)
