from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core.refusal import Refusal
from games.play import wording
from games.players.accounts import player_named
from games.players.models import Player
from games.tournaments import access, actions
from games.tournaments.models import MAX_NAME_LENGTH, MAX_PLAYERS, Tournament
from games.tournaments.scoring.crosstable import crosstable, winners
from games.web.common.requests import SignedInRequest, page_of
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.competitions.abbreviations import abbreviations
from games.web.lobby.terms_form import TermsForm

ACTIONS = {
    action.__name__: action
    for action in (actions.join, actions.leave, actions.withdraw, actions.start, actions.cancel)
}


class TournamentForm(TermsForm):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    double = forms.BooleanField(label=_("Double: each pair plays two games"), required=False)
    join = forms.BooleanField(label=_("I play in it myself"), required=False, initial=True)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    player = request.user
    page = page_of(request, access.tournaments_of(player), 30) if isinstance(player, Player) else None
    return render(request, "web/competitions/index.html", {"page": page})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: SignedInRequest) -> HttpResponse:
    form = TournamentForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        data = form.cleaned_data
        tournament = Tournament(
            organiser=request.user, name=data["name"], double=data["double"], **form.terms()
        )
        try:
            return redirect(actions.create(tournament, timezone.now(), join=data["join"]))
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    return render(request, "web/competitions/new.html", {"form": form})


@require_safe
@never_cache
def show(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = access.visible_tournament(tournament_id)
    rows = crosstable(tournament)
    form = _("Double round robin") if tournament.double else _("Round robin")
    context = {
        "tournament": tournament,
        "terms": [(_("Organiser"), tournament.organiser), (_("Format"), form), *wording.terms(tournament)],
        "rows": rows,
        "table": [
            (row, head, [[m for m in row.meetings if m.opponent == other.player] for other in rows])
            for row, head in zip(rows, abbreviations([str(row.player) for row in rows]), strict=True)
        ],
        "own": next((row for row in rows if row.player == request.user), None),
        "winners": winners(tournament, rows),
        "replacements": tournament.named_replacements,
        "is_arbiter": access.is_arbiter_of(tournament, request.user),
        "has_annulled": any(each.game.is_annulled for row in rows for each in row.meetings),
        "max_players": MAX_PLAYERS,
    }
    return render(request, "web/competitions/show.html", context)


@signed_in_post
def act(request: SignedInRequest, tournament_id: str) -> HttpResponse:
    if "remove" in request.POST:
        return redirect(actions.remove(tournament_id, request.user, player_named(request.POST["remove"])))
    action = ACTIONS.get(request.POST.get("action", ""))
    if action is None:
        raise Refusal("invalid_request", str(_("That form was incomplete, so nothing was done.")))
    return redirect(action(tournament_id, request.user, timezone.now()))
