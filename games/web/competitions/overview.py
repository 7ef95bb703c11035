"""One page with everything that can be joined now."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.club.players.models import Player
from games.competitions.ladders import lists as ladders
from games.competitions.leagues import access as leagues
from games.competitions.tournaments import access as tournaments
from games.competitions.tournaments.models import Tournament
from games.links.matches.access import matches_for
from games.web.common.paging import page_of

MOST_SHOWN, MOST_MATCHES = 100, 30

_IS_A_MATCH = Q(format=Tournament.Format.MATCH)


@require_safe
def show(request: HttpRequest) -> HttpResponse:
    viewer = request.user
    context = {
        "ladders": ladders.summaries(viewer),
        "leagues": leagues.shown_to(viewer)[:MOST_SHOWN],
        "listed": tournaments.open_to(viewer).exclude(_IS_A_MATCH)[:MOST_SHOWN],
        "matches": matches_for(viewer).exclude(tournament__status=Tournament.Status.CANCELLED)[:MOST_MATCHES],
        "page": page_of(request, tournaments.tournaments_of(viewer).exclude(_IS_A_MATCH), 30)
        if isinstance(viewer, Player)
        else None,
    }
    return render(request, "web/competitions/overview.html", context)
