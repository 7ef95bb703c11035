"""Coordinates drawn as strokes, so that a picture needs no font. A glyph is 12 by 20 units."""

_RING = "M11 13a5 6 0 1 0-10 0 5 6 0 1 0 10 0"
_GLYPHS = {
    "a": _RING + "M11 7v12",
    "b": _RING + "M1 0v19",
    "c": "M10 8.5a5 6 0 1 0 0 9",
    "d": _RING + "M11 0v19",
    "e": "M1 13h10a5 6 0 1 0-1.5 4.5",
    "f": "M10 1Q5-1 5 5v14M1 8h9",
    "g": _RING + "M11 7v12q0 7-9 4",
    "h": "M1 0v19M1 11q9-8 10 1v7",
    "i": "M6 8v11M6 2v.5",
    "j": "M7 8v12q0 5-5 4M7 2v.5",
    "0": "M11 10a5 9 0 1 0-10 0 5 9 0 1 0 10 0",
    "1": "M3 4l4-3v18",
    "2": "M1 4c3-6 13-2 8 5L1 19h10",
    "3": "M1 3c8-6 14 6 4 6.5 11 0 5 14-4 8",
    "4": "M9 19V1L0 14h12",
    "5": "M10 1H3L2 9c12-4 12 15-1 9",
    "6": "M9 1Q1 3 1 14a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
    "7": "M1 1h10L4 19",
    "8": "M10 5a4 4 0 1 0-8 0 4 4 0 1 0 8 0M11 14a5 5 0 1 0-10 0 5 5 0 1 0 10 0",
    "9": "M3 19q8-2 8-13A5 5 0 1 0 1 6a5 5 0 1 0 10 0",
}
_ADVANCE = 14


def label(text: str, x: float, y: float) -> str:
    """The text centred on a point."""
    left = x - (len(text) * _ADVANCE - 2) / 2
    return "".join(
        f'<path transform="translate({left + index * _ADVANCE:g} {y - 11:g})" d="{_GLYPHS[character]}"/>'
        for index, character in enumerate(text)
    )
