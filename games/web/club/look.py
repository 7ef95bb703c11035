"""The club's logo, and the style sheet of its colour."""

from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.club import colours
from games.club.logos import stored_logo

_DAY = 24 * 3600


@require_safe
@cache_control(public=True, max_age=_DAY)
def logo(request: HttpRequest) -> HttpResponse:
    if (png := stored_logo()) is None:
        raise Http404
    return HttpResponse(png, "image/png")


@require_safe
@cache_control(public=True, max_age=_DAY)
def accent(request: HttpRequest, colour: str) -> HttpResponse:
    """A file of its own, since the content security policy allows no style in a page."""
    try:
        chosen = colours.clean_colour(colour)
    except ValidationError:
        chosen = ""
    if not chosen:
        raise Http404
    context = {"chosen": chosen, "light": colours.on_light(chosen), "dark": colours.on_dark(chosen)}
    return render(request, "web/club/accent.css", context, "text/css")
