"""The pages of a team match."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.club.roles import is_operator
from games.competitions.tournaments.models import MAX_NAME_LENGTH
from games.core.refusal import Refusal
from games.links.access import managed_link
from games.links.matches import access, actions, table
from games.play import game_texts
from games.web.common.requests import SignedInRequest, chosen_action, costly, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.desk.operators_only import operators_only
from games.web.lobby.terms_form import TermsForm

ACTIONS = (actions.accept, actions.join, actions.leave, actions.start, actions.cancel)


class MatchForm(TermsForm):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=MAX_NAME_LENGTH)


@operators_only
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: SignedInRequest, link_id: str) -> HttpResponse:
    link, form = managed_link(request.user, link_id), MatchForm(posted(request))
    if form.is_valid():
        with refusal_as_error(form):
            agreed = form.terms() | {"name": form.cleaned_data["name"], "rated": False}
            return redirect(actions.propose(request.user, link.pk, timezone.now(), **agreed).tournament)
    return render(request, "web/links/new_match.html", {"form": form, "link": link})


@require_safe
@never_cache
@costly
def show(request: HttpRequest, match_id: str) -> HttpResponse:
    match = access.visible_match(request.user, match_id)
    boards = table.boards_of(match)
    context = {
        "match": match,
        "tournament": match.tournament,
        "boards": boards,
        "score": table.score_of(boards),
        "teams": table.teams_of(match, boards),
        "terms": [(_("The other club's address"), match.link.host), *game_texts.terms(match.tournament)],
        "is_operator": is_operator(request.user),
    }
    return render(request, "web/links/match.html", context)


@signed_in_post
def act(request: SignedInRequest, match_id: str) -> HttpResponse:
    match, action = access.visible_match(request.user, match_id), chosen_action(request, ACTIONS)
    try:
        action(match_id, request.user, timezone.now())
    except Refusal as refusal:
        if refusal.code == "not_an_operator":
            raise
        messages.error(request, str(refusal))
    return redirect(match.tournament)
