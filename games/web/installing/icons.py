"""The app's icons as PNG, drawn from the club's logo or the site's one SVG icon."""

from base64 import b64encode
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import resvg_py
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.club.colours import CARD
from games.club.logos import stored_logo

_WOOD = "#5d3d21"


class Icon(NamedTuple):
    size: int
    share: float = 1  # of the width that the drawing takes; any rest is ground, for the system to cut off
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
    logo = None if icon == "badge" else stored_logo()
    return HttpResponse(_png(ICONS[icon], logo), content_type="image/png")


@lru_cache(maxsize=2 * len(ICONS))
def _png(icon: Icon, logo: bytes | None) -> bytes:
    width = 100 * icon.share
    margin = (100 - width) / 2
    if logo:  # it was made for paper, and may be dark lines on nothing
        drawing, kind, ground = logo, "png", CARD
    else:
        drawing = (files("games") / "web/static/gala" / icon.source).read_bytes()
        kind, ground = "svg+xml", _WOOD if margin else "none"
    markup = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<rect width="100" height="100" fill="{ground}"/>'
        f'<image x="{margin}" y="{margin}" width="{width}" height="{width}" '
        f'href="data:image/{kind};base64,{b64encode(drawing).decode()}"/></svg>'
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=markup, width=icon.size, skip_system_fonts=True))
