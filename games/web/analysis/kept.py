"""The pages of stored analyses: one's own, and published ones."""

from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.desk.personal_data.downloads import PGN, as_file
from games.learning.study import access, actions
from games.learning.study.models import Analysis
from games.web.analysis.analysing import open_page
from games.web.analysis.variations import Variations
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest, chosen_action, costly
from games.web.common.signing_in import signed_in_post


@login_required
@require_safe
def index(request: SignedInRequest) -> HttpResponse:
    page = page_of(request, access.analyses_of(request.user).defer("moves"), 30)
    return render(request, "web/analysis/index.html", {"page": page})


@login_required
@require_safe
def own(request: SignedInRequest, handle: str) -> HttpResponse:
    analysis = access.own_analysis(request.user, handle)
    return redirect(f"{reverse('analysis')}?{_query(analysis, own=analysis.handle)}")


@login_required
@require_safe
@costly
def own_pgn(request: SignedInRequest, handle: str) -> StreamingHttpResponse:
    return _as_file(access.own_analysis(request.user, handle))


@signed_in_post
def act(request: SignedInRequest, handle: str) -> HttpResponse:
    if request.POST.get("action") == "delete":
        actions.delete(request.user, handle)
        messages.success(request, _("The analysis is deleted."))
        return redirect("analyses")
    action = chosen_action(request, (actions.publish, actions.unpublish))
    analysis = action(request.user, handle, timezone.now())
    if analysis.key:
        messages.success(request, _("It is published. This page's address is its link."))
    else:
        messages.success(request, _("Its link no longer works."))
    return redirect(analysis.public_url or analysis)


@require_safe
@never_cache
@costly
def published(request: HttpRequest, key: str) -> HttpResponse:
    analysis = access.published_analysis(request.user, key)
    page = open_page(request, QueryDict(_query(analysis, published=key)), analysis)
    return render(request, "web/analysis/page.html", {"page": page})


@require_safe
@costly
def published_pgn(request: HttpRequest, key: str) -> StreamingHttpResponse:
    return _as_file(access.published_analysis(request.user, key))


def _query(analysis: Analysis, **which: str) -> str:
    variations = Variations.of(analysis.tree().lines(), analysis.played if analysis.has_game else None)
    fields = {"rules": analysis.rules, "moves": str(variations), "at": "0.0"}
    fields |= {} if analysis.start == analysis.rule_set.setup else {"position": analysis.start}
    return urlencode(fields | which, safe="/*")


def _as_file(analysis: Analysis) -> StreamingHttpResponse:
    return as_file([analysis.as_pgn()], f"analysis-{analysis.key or analysis.handle}.pgn", PGN)
