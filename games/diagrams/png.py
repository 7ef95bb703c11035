"""A diagram as PNG.

Rendering the SVG and choosing its colours is slow. So each rule set has one palette, and the picture is
pasted together a square at a time, from squares that are kept.
"""

import math
from functools import cache, lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from games.diagrams import svg
from games.diagrams.diagram import Diagram
from games.diagrams.drawing import UNIT
from games.diagrams.svg import Place
from games.rules.position import EMPTY, Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

PNG_WIDTH = 720

_TRANSPARENT = 255  # the last colour of the palette, for the rounded corners
_CORNER = (0, 0)  # what lies on a square is drawn as if on the top left one


def as_png(diagram: Diagram) -> bytes:
    board = _board(diagram.rules, diagram.bottom)
    image, arrow = board.empty.copy(), board.parts_of_arrow(tuple(map(diagram.place, diagram.route)))
    marked = {*diagram.route, *diagram.endangered, *diagram.targets, diagram.selected}
    for square, piece in enumerate(diagram.position.pieces):
        place, under, over = diagram.place(square), "", ""
        if square in marked:
            under, over = svg.marks_on(diagram, square, _CORNER), svg.target_on(diagram, square, _CORNER)
        if piece != EMPTY:
            over += _piece(diagram.rules.family, piece)
        if place in arrow:
            layers = board.sprite(under), arrow[place], board.sprite(over)
            image.paste(board.in_palette(board.painted(place, *layers)), board.box(place))
        elif under or over:
            image.paste(_square(board, place, under + over), board.box(place))
    file = BytesIO()
    image.save(file, "PNG", compress_level=2, transparency=_TRANSPARENT)
    return file.getvalue()


class _Board:
    """An empty board, and the means to paint on its squares."""

    def __init__(self, rules: RuleSet, bottom: Side) -> None:
        grid = rules.grid
        bare = Diagram(rules, Position(grid, EMPTY * len(grid.squares), bottom), bottom)
        self._frame = grid.files * svg.FRAME_PER_FILE
        self._scale = PNG_WIDTH / (grid.files * UNIT + 2 * self._frame)
        rendered = _rendered(svg.as_svg(bare), PNG_WIDTH)
        self._ground = Image.new("RGB", rendered.size, svg.FRAME_COLOUR)
        self._ground.paste(rendered, mask=rendered)
        self._palette = (
            self._samples(bare).quantize(_TRANSPARENT, Image.Quantize.FASTOCTREE).crop((0, 0, 1, 1))
        )
        self.empty = self.in_palette(self._ground)
        self.empty.putpalette(bytes(self.empty.getpalette() or []).ljust(3 * 256, b"\0"))
        self.empty.paste(_TRANSPARENT, mask=rendered.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))

    def box(self, place: Place) -> tuple[int, int, int, int]:
        left, top, right, bottom = (
            round((self._frame + (line + step) * UNIT) * self._scale) for step in (0, 1) for line in place
        )
        return left, top, right, bottom

    def sprite(self, markup: str) -> Image.Image:
        return _sprite(markup, self._scale)

    def painted(self, place: Place, *layers: Image.Image) -> Image.Image:
        square = self._ground.crop(self.box(place))
        for layer in layers:
            square.paste(layer, mask=layer)
        return square

    def in_palette(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._palette, dither=Image.Dither.NONE)

    def parts_of_arrow(self, route: tuple[Place, ...]) -> dict[Place, Image.Image]:
        """For each square that the arrow touches."""
        if not route:
            return {}
        columns, rows = zip(*route, strict=True)
        left, top, parts = min(columns), min(rows), {}
        shape = _arrow(tuple((column - left, row - top) for column, row in route), self._scale)
        x, y, *_ = self.box((left, top))
        for place in (
            (column, row) for column in range(left, max(columns) + 1) for row in range(top, max(rows) + 1)
        ):
            box = self.box(place)
            mask = shape.crop((box[0] - x, box[1] - y, box[2] - x, box[3] - y))
            if mask.getbbox():
                parts[place] = Image.new("RGB", mask.size, svg.ACCENT)
                parts[place].putalpha(mask)
        return parts

    def _samples(self, bare: Diagram) -> Image.Image:
        """The board, and below it everything that can lie on a square, on each colour of ground."""
        places = map(bare.place, bare.rules.grid.squares)
        grounds = {self.painted(place).getpixel((12, 12)): place for place in places}
        pieces = [
            _piece(bare.rules.family, each) for name in bare.drawing.pieces for each in (name, name.lower())
        ]
        looks = [under + over for under in ("", *svg.EVERY_MARK) for over in ("", *pieces[:2])] + pieces
        size, (width, height) = math.ceil(UNIT * self._scale), self._ground.size
        sheet = Image.new(
            "RGB", (max(width, size * len(grounds)), height + size * len(looks)), svg.FRAME_COLOUR
        )
        sheet.paste(self._ground)
        for column, place in enumerate(grounds.values()):
            for row, look in enumerate(looks):
                sheet.paste(self.painted(place, self.sprite(look)), (column * size, height + row * size))
        return sheet


_board = cache(_Board)
_piece = cache(svg.piece_shape)


@lru_cache(maxsize=1000)
def _square(board: _Board, place: Place, markup: str) -> Image.Image:
    return board.in_palette(board.painted(place, board.sprite(markup)))


@lru_cache(maxsize=200)
def _sprite(markup: str, scale: float) -> Image.Image:
    return _drawn(markup, 1, 1, scale)


@lru_cache(maxsize=200)
def _arrow(route: tuple[Place, ...], scale: float) -> Image.Image:
    """How opaque it is at each pixel. Its route touches the top and the left edge."""
    columns, rows = (max(lines) + 1 for lines in zip(*route, strict=True))
    return _drawn(svg.ARROWHEAD + svg.arrow(route), columns, rows, scale).getchannel("A")


def _drawn(markup: str, columns: int, rows: int, scale: float) -> Image.Image:
    width, height = (math.ceil(squares * UNIT * scale) for squares in (columns, rows))
    view = f"0 0 {width / scale} {height / scale}"
    return _rendered(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{markup}</svg>', width)


def _rendered(markup: str, width: int) -> Image.Image:
    data = bytes(resvg_py.svg_to_bytes(svg_string=markup, width=width, skip_system_fonts=True))
    return Image.open(BytesIO(data)).convert("RGBA")
