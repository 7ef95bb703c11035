from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.club.players.accounts import player_named
from games.competitions.tournaments import access, actions, starting, withdrawing
from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.scoring.crosstable import tables_of, winners
from games.competitions.tournaments.stage_names import stage_name
from games.web.common.requests import SignedInRequest, chosen_action, costly, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.competitions.entrants import entering_context
from games.web.competitions.forms import TournamentForm
from games.web.competitions.tables import is_playing, laid_out, shown_of

ACTIONS = (
    actions.join,
    actions.leave,
    withdrawing.withdraw,
    starting.start,
    actions.cancel,
    withdrawing.call_off,
)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: SignedInRequest) -> HttpResponse:
    form = TournamentForm(posted(request))
    if form.is_valid():
        with refusal_as_error(form):
            tournament = Tournament(organiser=request.user, **form.terms())
            return redirect(actions.create(tournament, timezone.now(), join=form.cleaned_data["join"]))
    return render(request, "web/competitions/new.html", {"form": form})


@require_safe
@never_cache
@costly
def show(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = access.visible_tournament(tournament_id)
    if tournament.is_match:
        return redirect(tournament)
    if tournament.league_id:
        return redirect(reverse("league", args=[tournament.league_id], query={"season": tournament.season}))
    counted = tournament.groups.order_by("stage").values_list("stage").annotate(Count("pk"))
    sizes = dict(counted) if tournament.has_stages else {}
    stage = next((each for each in sizes if str(each) == request.GET.get("stage")), tournament.stage)
    shown = shown_of(request, tournament, stage)
    last = tables_of(tournament, stage=tournament.stage) if tournament.ended_at else []
    entrants = access.entrants(tournament) if tournament.is_open else []
    context = laid_out(tournament, shown) | {
        "tournament": tournament,
        **entering_context(request, tournament, len(entrants), is_in=request.user in entrants),
        "stage": stage,
        "stages": [(each, stage_name(tournament, each, size)) for each, size in sizes.items()],
        "entrants": entrants,
        "is_playing": is_playing(request, tournament, shown),
        "winners": winners(tournament, last) if last else [],
        "replacements": tournament.named_replacements,
        "is_arbiter": access.is_arbiter_of(tournament, request.user),
    }
    return render(request, "web/competitions/show.html", context)


@signed_in_post
def act(request: SignedInRequest, tournament_id: str) -> HttpResponse:
    if "remove" in request.POST:
        return redirect(actions.remove(tournament_id, request.user, player_named(request.POST["remove"])))
    return redirect(chosen_action(request, ACTIONS)(tournament_id, request.user, timezone.now()))
