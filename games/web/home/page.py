"""The home page: a player's games, or the welcome for a visitor."""

from functools import cache
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.club import announcements
from games.club.models.club import the_club
from games.club.players.models import Player
from games.club.rich_text import as_html
from games.club.visibility import visible_to
from games.competitions.entering import lists as entering
from games.competitions.entering.models import Invitee
from games.competitions.leagues.access import leagues_of
from games.competitions.leagues.models import League, Membership
from games.competitions.tournaments.access import tournaments_of
from games.competitions.tournaments.models import Entry, Tournament
from games.messaging.notifications import club_news
from games.play import lists, unread_chat
from games.play.actions import vacations
from games.play.arbitration import authority
from games.play.guests import seating
from games.play.matchmaking.models import StandingOffer
from games.play.models import Challenge, Pause, RulingRequest
from games.web.accounts.visitors import guests_of, visitor_of
from games.web.home.tiles import TILE_FIELDS, tile_of

GAMES_ON_A_PAGE, MOST_COMPETITIONS, MOST_INVITATIONS = 24, 10, 5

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
    shown = request.GET.get("show", "")
    stage = _STAGES[shown][0] if shown in _STAGES else None
    has = _what_there_is().get(pk=player.pk)
    counts = {
        lists.MY_TURN: has["turn"],
        lists.THEIR_TURN: has["waiting"] - has["turn"],
        lists.OVER: has["past"] - has["waiting"],
    }
    total = sum(counts.values()) if stage is None else counts[stage]
    page = Paginator(range(total), GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    start = (page.number - 1) * GAMES_ON_A_PAGE
    games = list(lists.games_of(player, stage).only(*TILE_FIELDS)[start : start + GAMES_ON_A_PAGE])
    unread = unread_chat.unread_counts(games, player)
    sections = [
        {
            "key": key,
            "title": str(title),
            "count": counts[each],
            "tiles": [tile_of(game, player, unread.get(game.pk, 0)) for game in games if game.stage == each],
        }
        for key, (each, title) in _STAGES.items()
    ]
    context = {
        "page": page,
        "sections": sections,
        "shown": shown if shown in _STAGES else "",
        "has_games": any(counts.values()),
        "my_turns": counts[lists.MY_TURN],
        **_beside_the_games(player, has, is_first_page=page.number == 1),
    }
    if stage is None and page.number == 1:
        context["news"] = club_news.news_for(player, timezone.now() - club_news.NEWS_FOR, has)
    return render(request, "web/home.html", context)


def _beside_the_games(player: Player, has: dict[str, Any], *, is_first_page: bool) -> dict[str, Any]:
    now = timezone.now()
    parts: dict[str, Any] = {"announcements": announcements.unread_by(player, now) if is_first_page else []}
    if has["challenge"] and is_first_page:
        challenges = lists.challenges_of(player)
        parts["received"] = [each for each in challenges if each.challenger != player]
        parts["sent"] = [each for each in challenges if each.challenger == player]
    if has["entry"] or has["tournament"]:
        unfinished = tournaments_of(player).exclude(status=Tournament.Status.FINISHED)
        parts["tournaments"] = unfinished[:MOST_COMPETITIONS]
    if has["membership"] or has["league"] or has["entry"]:
        parts["leagues"] = leagues_of(player)[:MOST_COMPETITIONS]
    if is_first_page and has["invitation"]:
        parts["invitations"] = entering.inviting(player, MOST_INVITATIONS)
    if has["offer"]:
        parts["offers"] = player.standing_offers.all()
    if has["pause"]:
        parts["vacation"] = vacations.current(player, now)
    if has["ruling_request"]:
        parts["ruling_requests"] = authority.open_requests(player).count()
    return parts


@cache
def _what_there_is() -> QuerySet[Any, Any]:
    """How many games a player has, and whether there is any row of other kinds, and so a list to read."""
    player = OuterRef("pk")
    may_concern_them = Q(challenger=player) | Q(opponent=player) | ~Q(email="")
    kinds = {
        "challenge": Challenge.objects.filter(may_concern_them, status=Challenge.Status.OPEN),
        "entry": Entry.objects.filter(player=player),
        "tournament": Tournament.objects.filter(organiser=player),
        "membership": Membership.objects.filter(player=player),
        "league": League.objects.filter(organiser=player),
        "invitation": Invitee.objects.unanswered().filter(Q(player=player) | Q(email=OuterRef("email"))),
        "offer": StandingOffer.objects.filter(player=player),
        "pause": Pause.objects.filter(player=player),
        "ruling_request": RulingRequest.objects.filter(status=RulingRequest.Status.OPEN),
    }
    counts = lists.counts_up_to_stage()
    return Player.objects.values(
        **{key: counts[stage] for key, (stage, _title) in _STAGES.items()},
        **{name: Exists(rows) for name, rows in kinds.items()},
        **club_news.seldom_used_parts(),
    )


def _welcome(request: HttpRequest) -> HttpResponse:
    club, may_look = the_club(), visible_to(request.user)
    visitor = visitor_of(request) if may_look else None
    context = {
        "club": club,
        "welcome": as_html(club.welcome),
        "may_look": may_look,
        "guest_game": next(map(seating.latest_game, reversed(guests_of(request))), None),
        "unfinished": visitor and lists.games_of(visitor, lists.MY_TURN).last(),
    }
    return render(request, "web/welcome.html", context)
