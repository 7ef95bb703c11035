from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.club import announcements
from games.club.models.club import the_club
from games.club.rich_text import as_html
from games.club.visibility import visible_to
from games.leagues.access import leagues_of
from games.play import lists, unread_chat
from games.play.actions import vacations
from games.players.models import Player
from games.tournaments.access import tournaments_of
from games.tournaments.models import Tournament
from games.web.accounts.visitors import visitor_of

GAMES_ON_A_PAGE = 24

_STAGES = {
    "turn": (lists.MY_TURN, gettext_lazy("Your turn")),
    "waiting": (lists.THEIR_TURN, gettext_lazy("Waiting")),
    "past": (lists.OVER, gettext_lazy("Past games")),
}


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = request.user
    if not isinstance(player, Player):
        return _welcome(request)
    counts = dict(lists.games_of(player).order_by().values_list("stage").annotate(Count("id")))
    shown = request.GET.get("show", "")
    stage = _STAGES[shown][0] if shown in _STAGES else None
    games = unread_chat.with_unread_counts(lists.with_names_only(lists.games_of(player, stage)), player)
    pages = Paginator(games, GAMES_ON_A_PAGE)
    pages.count = sum(counts.values()) if stage is None else counts.get(stage, 0)
    page = pages.get_page(request.GET.get("page"))
    sections = [
        {
            "key": key,
            "title": title,
            "count": counts.get(each, 0),
            "games": [g for g in page if g.stage == each],
        }
        for key, (each, title) in _STAGES.items()
    ]
    challenges = list(lists.challenges_of(player)) if page.number == 1 else []
    context = {
        "page": page,
        "sections": sections,
        "shown": shown if shown in _STAGES else "",
        "vacation": vacations.current(player, timezone.now()),
        "tournaments": tournaments_of(player).exclude(status=Tournament.Status.FINISHED)[:10],
        "leagues": leagues_of(player)[:10],
        "offers": player.standing_offers.all(),
        "announcements": announcements.unread_by(player, timezone.now()) if page.number == 1 else [],
        "has_games": bool(counts),
        "my_turns": counts.get(lists.MY_TURN, 0),
        "received": [challenge for challenge in challenges if challenge.challenger != player],
        "sent": [challenge for challenge in challenges if challenge.challenger == player],
    }
    return render(request, "web/home.html", context)


def _welcome(request: HttpRequest) -> HttpResponse:
    club, may_look = the_club(), visible_to(request.user)
    visitor = visitor_of(request) if may_look else None
    context = {
        "club": club,
        "welcome": as_html(club.welcome),
        "may_look": may_look,
        "unfinished": visitor and lists.games_of(visitor, lists.MY_TURN).last(),
    }
    return render(request, "web/welcome.html", context)
