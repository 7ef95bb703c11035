from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.club.players.accounts import player_named
from games.competitions.leagues import access, actions, promotion, seasons
from games.competitions.leagues.models import League
from games.competitions.tournaments.access import is_arbiter_of
from games.competitions.tournaments.models import Entry
from games.web.common.requests import SignedInRequest, chosen_action, costly, posted, refusal_as_error
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.competitions.entrants import entering_context
from games.web.competitions.forms import LeagueForm
from games.web.competitions.tables import is_playing, laid_out, shown_of

MEMBERS_SHOWN = 12  # until all are asked for
ACTIONS = (actions.join, actions.leave, actions.withdraw, seasons.start, actions.close)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new(request: SignedInRequest) -> HttpResponse:
    form = LeagueForm(posted(request))
    if form.is_valid():
        with refusal_as_error(form):
            league = actions.create(League(organiser=request.user, **form.terms()), timezone.now())
            if form.cleaned_data["join"]:
                actions.join(league.pk, request.user, timezone.now())
            return redirect(league)
    return render(request, "web/competitions/leagues/new.html", {"form": form})


@require_safe
@never_cache
@costly
def show(request: HttpRequest, league_id: str) -> HttpResponse:
    league, viewer = access.visible_league(league_id), request.user
    played = list(league.seasons)
    members = access.members_after(league, played[-1] if played else None)
    member_ids = list(members.values_list("pk", flat=True))
    over = [each for each in played if each.ended_at]
    champions = (
        Entry.objects.filter(tournament__in=over, has_title=True).select_related("player") if over else ()
    )
    champion_of = {entry.tournament_id: entry.player for entry in champions}
    running = next((each for each in played if not each.ended_at), None)
    context: dict[str, Any] = {
        "league": league,
        "members": members if "players" in request.GET else members[:MEMBERS_SHOWN],
        "member_count": len(member_ids),
        "is_member": viewer.pk in member_ids,
        **entering_context(request, league, len(member_ids), is_in=viewer.pk in member_ids),
        "roll": [(season, champion_of.get(season.pk)) for season in reversed(played)],
        "running": running,
    }
    if played:
        season = next((each for each in played if str(each.season) == request.GET.get("season")), played[-1])
        shown = shown_of(request, season, season.stage)
        context |= laid_out(season, shown) | {
            "tournament": season,
            "champion": champion_of.get(season.pk),
            "is_playing": running and is_playing(request, running, shown),
            "replacements": season.named_replacements,
            "is_arbiter": is_arbiter_of(season, viewer),
        }
        if promotion.has_movers(season, shown.tables):
            divisions = (
                promotion.numbered(
                    promotion.coming_divisions(league, season, shown.tables, member_ids, shown.placed)
                )
                if season == played[-1]
                else promotion.divisions_after(league, season, shown.tables)
            )
            context["rising"], context["falling"] = promotion.movers_of(shown.tables, divisions)
    return render(request, "web/competitions/leagues/show.html", context)


@signed_in_post
def act(request: SignedInRequest, league_id: str) -> HttpResponse:
    if "remove" in request.POST:
        return redirect(actions.remove(league_id, request.user, player_named(request.POST["remove"])))
    return redirect(chosen_action(request, ACTIONS)(league_id, request.user, timezone.now()))
