"""The app's icons as PNG, drawn from the site's one SVG icon so that they cannot fall behind it."""

from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import resvg_py
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

_WOOD = "#5d3d21"


class Icon(NamedTuple):
    size: int
    share: float = 1  # of the width that the drawing takes; any rest is wood, for the system to cut off
    source: str = "icon.svg"


ICONS = {
    "192": Icon(192),
    "512": Icon(512),
    "maskable": Icon(512, 0.62),  # the board's corners stay in the circle that every mask keeps
    "apple-touch": Icon(180, 0.82),
    "badge": Icon(96, source="push/badge.svg"),  # Android's status bar shows only an outline
}


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def show(request: HttpRequest, icon: str) -> HttpResponse:
    if icon not in ICONS:
        raise Http404
    return HttpResponse(_png(ICONS[icon]), content_type="image/png")


@cache
def _png(icon: Icon) -> bytes:
    drawing = b64encode((files("games") / "web/static/gala" / icon.source).read_bytes()).decode()
    width = 100 * icon.share
    margin = (100 - width) / 2
    markup = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{_WOOD if margin else "none"}"/>'
        f'<image x="{margin}" y="{margin}" width="{width}" height="{width}" '
        f'href="data:image/svg+xml;base64,{drawing}"/></svg>'
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=markup, width=icon.size, skip_system_fonts=True))
