"""Joins the analysis board, whose lines are in its address, to an analysis that is stored."""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.core.idempotency.attempts import attempt
from games.core.refusal import Refusal
from games.learning.study import access, actions
from games.learning.study.models import Analysis
from games.rules.errors import MoveError
from games.rules.move_tree import Line
from games.rules.replay import MAX_PLIES, Replay
from games.web.analysis.analysis_page import AnalysisPage
from games.web.analysis.variations import Variations
from games.web.common import saving
from games.web.common.requests import SignedInRequest, costly


def attach(page: AnalysisPage, request: HttpRequest, query: QueryDict, published: Analysis | None) -> None:
    """A link to what the viewer may not read opens as a plain board. A POST is refused: it would be lost."""
    viewer, found = request.user, None
    with suppress(Refusal):
        if "own" in query and isinstance(viewer, Player) and viewer.is_member:
            found = access.own_analysis(viewer, query.get("own", ""))
        elif "published" in query:
            found = published or access.published_analysis(viewer, query.get("published", ""))
    if found and (found.rule_set, found.first_position) == (page.rules, page.start):
        page.analysis, page.is_own = found, "own" in query and found.author == viewer
    if query is request.POST and not page.is_own:
        raise Refusal(
            "not_found", _("That was not saved, because you are signed out or the analysis is gone.")
        )


def save_comment_of_form(page: AnalysisPage, form: QueryDict) -> None:
    """Without a script, a comment comes with the next command, and is about the place that the form had."""
    edit = saving.edit_in(form, "comment")
    if page.analysis and "comment" in form and edit.text != edit.previous:
        line = _checked(page, Variations.read(form.get("moves", ""), form.get("at", "")).shown)
        page.analysis, _saved = actions.set_comment(
            page.analysis.author, page.analysis.handle, line, edit, timezone.now()
        )


def bring_up_to_date(page: AnalysisPage, request: HttpRequest) -> None:
    """Stores a POST's move or mark, and then shows whatever else is stored, such as another tab's lines."""
    if page.analysis is None:
        return
    author, handle, form = page.analysis.author, page.analysis.handle, request.POST
    if "mark" in form:
        line = _checked(page, page.variations.shown)
        page.analysis = actions.set_mark(author, handle, line, form.get("mark", ""), timezone.now())
    elif {"choice", "move", "square"} & form.keys():
        page.analysis = actions.add_line(
            author, handle, _checked(page, page.variations.shown), timezone.now()
        )
    page.variations = page.variations.with_lines(page.analysis.tree().lines())


@saving.target
@costly
def save(request: SignedInRequest, handle: str) -> HttpResponse:
    """Takes from the page's outbox a comment, or a move or mark whose command had no answer."""
    analysis, form, now = access.own_analysis(request.user, handle), request.POST, timezone.now()
    line, is_whole = _legal_part(analysis, form.get("line", ""))
    edit = saving.edit_in(form, "text")
    if "text" in form:
        analysis, saved = actions.set_comment(request.user, handle, line, edit, now)
        return saving.answer(saved, version=analysis.version, fingerprint=actions.fingerprint(saved.text))
    # A repeat that comes days later must not bring back a line that was deleted since.
    with attempt(request.user.pk, edit.draft, (handle, line, form.get("mark"))) as this:
        if not this.is_repeat:
            if "mark" in form and is_whole:
                analysis = actions.set_mark(request.user, handle, line, form.get("mark", ""), now)
            else:
                analysis = actions.add_line(request.user, handle, line, now)
            this.answer = edit.draft or None
    return JsonResponse({"version": analysis.version})


def _legal_part(analysis: Analysis, moves: str) -> tuple[Line, bool]:
    """The board runs ahead of these checks. A comment on a move that fails them goes to the move before."""
    replay = Replay(analysis.rule_set, analysis.first_position)
    texts = moves.split(",", MAX_PLIES) if moves else []
    with suppress(MoveError):
        for text in texts:
            replay.play(text)
    return tuple(move.text for move in replay.moves), len(replay.moves) == len(texts)


def _checked(page: AnalysisPage, line: Line) -> Line:
    return tuple(move.text for move in page.replay_of(line).moves)
