"""Boards by URL, for link previews and for other sites."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.core.costly_work import costly_work
from games.core.rate_limits import seconds_to_wait
from games.diagrams.diagram import Diagram
from games.diagrams.png import as_png
from games.diagrams.svg import as_svg
from games.play import access
from games.play.pictures import diagram_of
from games.rules import RULE_SETS
from games.rules.errors import MalformedPosition
from games.rules.side import Side

PNGS_A_MINUTE = 120


@require_safe
@cache_control(private=True, no_cache=True)
def of_game(request: HttpRequest, game_id: str, format: str) -> HttpResponse:
    diagram = diagram_of(access.visible_game(request.user, game_id), None)
    return _picture(request, replace(diagram, bottom=_bottom(request)), format)


@require_safe
def of_position(request: HttpRequest, rules_id: str, format: str) -> HttpResponse:
    if (rules := RULE_SETS.get(rules_id)) is None:
        raise Http404
    try:
        position = rules.parse_position(request.GET.get("position") or rules.setup)
    except MalformedPosition as error:
        return HttpResponse(f"{error}\n", "text/plain; charset=utf-8", 422)
    response = _picture(request, Diagram(rules, position, _bottom(request)), format)
    if response.status_code == 200:
        response["Cache-Control"] = "max-age=86400"
    return response


def _bottom(request: HttpRequest) -> Side:
    return Side.BLACK if request.GET.get("side", "").lower() == Side.BLACK else Side.WHITE


def _picture(request: HttpRequest, diagram: Diagram, format: str) -> HttpResponse:
    if format == "svg":
        return HttpResponse(as_svg(diagram, title=str(diagram.position), standalone=True), "image/svg+xml")
    if format != "png":
        raise Http404
    if wait := seconds_to_wait("png", request, PNGS_A_MINUTE, 60):
        return HttpResponse("Too many pictures at once.\n", "text/plain", 429, headers={"Retry-After": wait})
    with costly_work(request):
        return HttpResponse(as_png(diagram), "image/png")
