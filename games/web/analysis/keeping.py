"""Joins the analysis board, whose lines are in its address, to an analysis that is stored."""

from contextlib import suppress

from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.players.models import Player
from games.study import access, actions
from games.study.models import Analysis
from games.web.analysis.analysis_page import AnalysisPage
from games.web.analysis.variations import Variations


def attach(page: AnalysisPage, request: HttpRequest, query: QueryDict) -> None:
    """A link to what the viewer may not read opens as a plain board. A POST is refused: it would be lost."""
    viewer, found = request.user, None
    with suppress(Refusal):
        if "own" in query and isinstance(viewer, Player) and viewer.has_profile:
            found = access.own_analysis(viewer, query.get("own", ""))
        elif "published" in query:
            found = access.published_analysis(viewer, query.get("published", ""))
    if found and (found.rule_set, found.first_position) == (page.rules, page.start):
        page.analysis, page.is_own = found, "own" in query and found.author == viewer
    if query is request.POST and not page.is_own:
        raise Refusal(
            "not_found", _("That was not saved, because you are signed out or the analysis is gone.")
        )


def bring_up_to_date(page: AnalysisPage, request: HttpRequest) -> None:
    """Stores what a POST has changed, and then shows whatever else is stored, such as another tab's lines."""
    assert page.analysis
    if request.method == "POST":
        page.analysis = _store(page, page.analysis, request.POST)
    lines = page.analysis.tree().lines()
    if "delete" in request.POST:
        page.variations = Variations(tuple(lines)).nearest_to(page.variations.shown)
        page.has_deleted = True
    else:
        page.variations = page.variations.with_lines(lines)


def _store(page: AnalysisPage, analysis: Analysis, form: QueryDict) -> Analysis:
    """A comment is sent along with the next command, so it is about the place that the form had."""
    author, handle, now = analysis.author, analysis.handle, timezone.now()
    is_stale = form.get("version") != str(analysis.version)

    def checked(variations: Variations) -> list[str]:
        replay = page.replay_of(variations.shown)
        return [move.text for move in replay.moves]

    if form.get("comment", "") != form.get("previous", ""):
        line = checked(Variations.read(form.get("moves", ""), form.get("at", "")))
        analysis = actions.set_comment(
            author, handle, line, form.get("comment", ""), form.get("previous", ""), now
        )
    if "mark" in form:
        return actions.set_mark(author, handle, checked(page.variations), form.get("mark", ""), now)
    if "delete" in form:
        return actions.remove_line(author, handle, page.variations.line, now, is_stale=is_stale)
    if {"choice", "move", "square"} & form.keys():
        return actions.add_line(author, handle, checked(page.variations), now)
    return analysis
