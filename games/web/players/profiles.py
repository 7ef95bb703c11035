"""Pages for finding players, and their profiles."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.club.players import directory
from games.club.players.models import Player
from games.competitions.tournaments.access import titles_of
from games.play import lists, profiles
from games.play.ratings import lists as ratings
from games.rules import RULE_SETS
from games.web.common.paging import page_of
from games.web.common.requests import costly
from games.web.players.rating_chart import Chart, chart_of

GAMES_IN_A_CHART = 200


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    words = request.GET.get("search", "")[:100]
    only = request.GET.get("only", "")
    found = directory.search(
        request.user, words, active=only == "active", welcomes_beginners=only == "beginners"
    )
    context = {"words": words, "only": only, "page": page_of(request, found, 30)}
    return render(request, "web/players/search.html", context)


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    rules = RULE_SETS.get(request.GET.get("rules", ""), RULE_SETS["gala"])
    programs = "programs" in request.GET
    context = {
        "rules": rules,
        "programs": programs,
        "page": page_of(request, ratings.leaderboard(rules.id, programs), 50),
    }
    return render(request, "web/players/leaderboard.html", context)


@require_safe
@costly
def profile(request: HttpRequest, name: str) -> HttpResponse:
    if "@" in name and not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    player, viewer = directory.visible_player(name, request.user), request.user
    context = {
        "player": player,
        "records": [(record, _chart(player, record.rules.id)) for record in profiles.records_of(player)],
        "page": page_of(request, lists.public_games_of(player), 20),
        "against": profiles.head_to_head(viewer, player) if isinstance(viewer, Player) else None,
        "titles": titles_of(player),
        "rungs": player.rungs.select_related("ladder").order_by("ladder"),
        "is_blocked": isinstance(viewer, Player) and viewer.blocks.filter(blocked=player).exists(),
    }
    return render(request, "web/players/profile.html", context)


def _chart(player: Player, rules: str) -> Chart | None:
    latest = ratings.history_of(player, rules).reverse()[:GAMES_IN_A_CHART]
    return chart_of(list(latest)[::-1])
