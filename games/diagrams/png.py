import resvg_py

from games.diagrams.diagram import Diagram
from games.diagrams.svg import as_svg

PNG_WIDTH = 720


def as_png(diagram: Diagram) -> bytes:
    svg = as_svg(diagram, standalone=True)
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=PNG_WIDTH, skip_system_fonts=True))
