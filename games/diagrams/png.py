"""A diagram as PNG. It is pasted together from kept parts of the SVG, since rendering that whole is slow."""

from collections.abc import Iterable
from functools import cache, lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from games.diagrams import svg
from games.diagrams.diagram import Diagram
from games.diagrams.drawing import UNIT
from games.rules.grid import Square
from games.rules.position import EMPTY, Position

PNG_WIDTH = 720


def as_png(diagram: Diagram) -> bytes:
    grid, position = diagram.rules.grid, diagram.position
    frame = grid.files * svg.FRAME_PER_FILE
    scale = PNG_WIDTH / (grid.files * UNIT + 2 * frame)
    bare = Position(grid, EMPTY * len(position.pieces), diagram.bottom)
    board = _board(Diagram(diagram.rules, bare, diagram.bottom))
    image = board.copy()

    def corner(x: int, y: int) -> tuple[int, int]:
        return round((frame + x) * scale), round((frame + y) * scale)

    def paste(markup: str, squares: Iterable[Square]) -> None:
        columns, rows = zip(*map(diagram.place, squares), strict=True)
        x, y = min(columns) * UNIT, min(rows) * UNIT
        size = (max(columns) + 1) * UNIT - x, (max(rows) + 1) * UNIT - y
        patch = _patch(markup, (x, y, *size), scale)
        image.alpha_composite(patch, corner(x, y))

    selected = () if diagram.selected is None else (diagram.selected,)
    if marked := (*diagram.route, *diagram.endangered, *selected):
        paste(svg.marks(diagram), marked)
    if hinted := (*diagram.route, *diagram.targets):
        paste(svg.ARROWHEAD + svg.hints(diagram), hinted)
    for square, piece in enumerate(position.pieces):
        if piece != EMPTY:
            (column, row), picture = diagram.place(square), _piece(diagram.rules.family, piece, scale)
            image.paste(picture, corner(column * UNIT, row * UNIT), picture)
    image.putalpha(board.getchannel("A"))  # pasting is quicker than compositing, but blends this channel too
    file = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def _board(empty: Diagram) -> Image.Image:
    return _rendered(svg.as_svg(empty), PNG_WIDTH)


@cache
def _piece(family: str, piece: str, scale: float) -> Image.Image:
    return _patch(svg.piece_shape(family, piece), (0, 0, UNIT, UNIT), scale)


@lru_cache(maxsize=64)
def _patch(markup: str, box: tuple[int, ...], scale: float) -> Image.Image:
    view = " ".join(map(str, box))
    return _rendered(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{markup}</svg>', round(box[2] * scale)
    )


def _rendered(markup: str, width: int) -> Image.Image:
    data = bytes(resvg_py.svg_to_bytes(svg_string=markup, width=width, skip_system_fonts=True))
    return Image.open(BytesIO(data)).convert("RGBA")
