"""The lobby's list of open challenges, filtered for one viewer."""

from datetime import datetime
from functools import cache
from typing import Any

from django.db.models import Case, Q, QuerySet, When

from games.club.players.directory import blocked_either_way, search, without_blocked
from games.club.players.models import Player, with_names_of
from games.play import access, lists
from games.play.actions.vacations import players_away
from games.play.ratings.glicko2 import NEWCOMER
from games.play.ratings.lists import with_rating_of

SUGGESTED = 6

PACES = {
    "fast": Q(clock_terms__days_per_move__lte=3),
    "slow": Q(clock_terms__days_per_move__gt=3),
    "bank": Q(clock_terms__has_key="bank_days"),
    "none": Q(clock_terms__isnull=True),
}


def challenges(
    viewer: access.Viewer,
    *,
    rules: str = "",
    pace: str = "",
    rated: bool | None = None,
    min_rating: int | None = None,
    max_rating: int | None = None,
) -> QuerySet[Any]:
    """Each has its challenger's `rating`. A player sees their own, and those that they could accept."""
    found = _posts().filter(PACES.get(pace, Q()))
    wanted = {"rules": rules or None, "rated": rated, "rating__gte": min_rating, "rating__lte": max_rating}
    found = found.filter(
        access.from_whom_shown_to(viewer),
        **{name: value for name, value in wanted.items() if value is not None},
    )
    if not isinstance(viewer, Player):
        return found
    ratings = [When(rules=each.rules, then=each.rounded) for each in viewer.ratings.all()]
    own = Case(*ratings, default=round(NEWCOMER.rating))
    within_range = (Q(min_rating=None) | Q(min_rating__lte=own)) & (
        Q(max_rating=None) | Q(max_rating__gte=own)
    )
    return without_blocked(found.filter(Q(challenger=viewer) | within_range), viewer, "challenger")


def people_to_play(viewer: access.Viewer, now: datetime) -> QuerySet[Any]:
    """A few by lot of those who were active lately, first those who welcome beginners."""
    found = search(viewer, active=True).exclude(pk__in=players_away(now))
    if isinstance(viewer, Player):
        found = found.exclude(Q(pk=viewer.pk) | blocked_either_way(viewer, "pk"))
    return found.order_by("-welcomes_beginners", "?")[:SUGGESTED]


@cache
def _posts() -> QuerySet[Any]:
    listed = with_names_of(lists.open_challenges().filter(listed=True), "challenger", "opponent")
    return with_rating_of("challenger", listed)
