"""The analysis board. It calls none of play's actions, so nothing on it can become a real move."""

from contextlib import suppress
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url, retarget

from games.club.players.models import Player
from games.core.refusal import Refusal
from games.learning.opinions import opinion_for
from games.learning.study.models import Analysis
from games.play import access
from games.play.models import Game
from games.rules import RULE_SETS
from games.rules.errors import MalformedPosition, MoveError
from games.rules.side import Side
from games.web.accounts.visitors import stand_ins_of
from games.web.analysis import deleting, keeping
from games.web.analysis.analysis_page import AnalysisPage
from games.web.analysis.played_game import PlayedGame
from games.web.analysis.variations import Variations, link_to
from games.web.common.requests import costly, is_htmx
from games.web.game.board import pick


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@costly
def show(request: HttpRequest) -> HttpResponse:
    """A GET only shows. The board of one's own analysis sends its commands by POST, which also keeps them."""
    query = request.POST if request.method == "POST" else request.GET
    try:
        page = open_page(request, query)
        keeping.save_comment_of_form(page, request.POST)
        _apply_command(page, query)
        if query is request.POST or not page.analysis:
            deleting.apply_command(page, query)
        keeping.bring_up_to_date(page, request)
        page.whole_line  # noqa: B018  a bad move in the link shows here
    except (MalformedPosition, MoveError) as error:
        raise Refusal(error.code, _("This link cannot be opened. {error}").format(error=error)) from None
    context = {"page": page}
    if not is_htmx(request):
        return render(request, "web/analysis/page.html", context)
    # Unless it is turned round, the board stays and its script redraws it, so that a drag goes on.
    if "flip" in query:
        response = retarget(render(request, "web/analysis/table.html", context), "#analysis")
    else:
        response = render(request, "web/analysis/panel.html", context)
    return replace_url(response, f"{request.path}?{page.query()}")


@require_safe
def from_game(request: HttpRequest, game_id: str) -> HttpResponse:
    """The moves go into the link, so that it can be shared. A member's own lines are added when it opens."""
    game, viewer = access.visible_game(request.user, game_id), request.user
    side = game.side_of(viewer.pk)
    fields = {"rules": game.rules, "game": game.pk}
    fields |= link_to(game.move_list, request.GET.get("after", ""), request.GET.get("line", ""))
    fields |= {"position": game.start_position} if game.start_position else {}
    fields |= {"side": side} if side else {}
    fields |= {"own": game.pk} if isinstance(viewer, Player) and viewer.is_member else {}
    return redirect(f"{reverse('analysis')}?{urlencode(fields, safe='/*')}")


def open_page(request: HttpRequest, query: QueryDict, published: Analysis | None = None) -> AnalysisPage:
    """`published` is the analysis that the query names, if the caller has read it already."""
    rules = RULE_SETS.get(query.get("rules", "gala").lower())
    if rules is None:
        raise Refusal("invalid_request", _("The games are: {games}.").format(games=", ".join(RULE_SETS)))
    start = rules.parse_position(query.get("position") or rules.setup)
    variations = Variations.read(query.get("moves", ""), query.get("go") or query.get("at", ""))
    bottom = Side.BLACK if (query.get("side") == Side.BLACK) != ("flip" in query) else Side.WHITE
    page = AnalysisPage(rules, start, variations, bottom, request.user)
    page.linked_game, page.deleted = _linked_game(request, query, rules.id), query.get("deleted", "")
    page.is_exploring = "explore" in query
    page.with_programs = (query.get("count_programs") or query.get("programs")) == "yes"
    keeping.attach(page, request, query, published)
    page.played = _played(page, query)
    if page.played:
        page.variations = variations.with_game(page.played.moves)
    return page


def _linked_game(request: HttpRequest, query: QueryDict, rules_id: str) -> Game | None:
    """The game of a visitor or a guest is private to their stand-in, who is not the user of this page."""
    if not (game_id := query.get("game", "")):
        return None
    for viewer in [request.user, *([] if request.user.is_authenticated else stand_ins_of(request))]:
        with suppress(Refusal):
            game = access.visible_game(viewer, game_id)
            return game if game.rules == rules_id else None
    return None


def _played(page: AnalysisPage, query: QueryDict) -> PlayedGame | None:
    if page.analysis:
        return PlayedGame.of_analysis(page.analysis)
    if page.linked_game and page.linked_game.start == page.start:
        return PlayedGame.of_game(page.linked_game)
    return PlayedGame.of_link(query, page.variations.lines[0])


def _apply_command(page: AnalysisPage, query: QueryDict) -> None:
    if "opinion" in query:
        try:
            page.opinion = opinion_for(page.viewer, page.replay_to(page.variations.ply))
        except Refusal as refusal:
            page.notice = str(refusal)
    text = query.get("choice") or query.get("move")
    if not text and "square" not in query:
        return
    replay = page.replay_to(page.variations.ply)
    try:
        if not text:
            page.selected, choices = pick(
                page.rules, replay.legal_moves, query.get("selected", ""), query.get("square", "")
            )
        elif replay.outcome:
            raise Refusal("game_over", _("This line has ended. Step back to try something else."))
        else:
            choices = tuple(page.rules.fitting_moves(replay.position, text))
        if len(choices) == 1:
            page.variations, page.selected = page.variations.playing(choices[0].text), None
        else:
            page.choices = choices
    except (MoveError, Refusal) as error:
        page.notice, page.typed = str(error), query.get("move", "")
