"""Queries for ratings: the leaderboard, and one player's rating and history."""

from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce, Round

from games.club.players.activity import with_activity
from games.club.players.models import NAME_FIELDS, Player
from games.play.ratings.glicko2 import NEWCOMER
from games.play.ratings.models import Rating, RatingChange

_SHOWN_OF_A_PLAYER = (*NAME_FIELDS, "welcomes_beginners")


def rating_of(player: Player, rules: str) -> Rating:
    return player.ratings.filter(rules=rules).first() or Rating(player=player, rules=rules)


def strongest_first(players: list[Player], rules: str) -> list[Player]:
    """Players with equal ratings keep their order."""
    values = dict(Rating.objects.filter(player__in=players, rules=rules).values_list("player", "value"))
    return sorted(players, key=lambda player: -values.get(player.pk, NEWCOMER.rating))


def history_of(player: Player, rules: str) -> QuerySet[RatingChange]:
    return player.rating_changes.filter(rules=rules).order_by("id")


def leaderboard(rules: str, programs: bool = False) -> QuerySet[Any]:
    """Provisional ratings come after the others, so that one lucky game tops no list."""
    kind = Player.Kind.BOT if programs else Player.Kind.PERSON
    return with_activity(
        Rating.objects.filter(rules=rules, player__is_active=True, player__kind=kind)
        .select_related("player")
        .only("tier", "value", "deviation", "games", *(f"player__{name}" for name in _SHOWN_OF_A_PLAYER))
        .order_by("tier", "-value", "id"),
        "player",
    )


def with_rating_of(column: str, rows: QuerySet[Any]) -> QuerySet[Any]:
    """Adds `rating` and `deviation`: those of the player in that column, in each row's own `rules`."""
    own = Rating.objects.filter(player=OuterRef(column), rules=OuterRef("rules"))
    annotated: QuerySet[Any] = rows.annotate(
        rating=Round(Coalesce(Subquery(own.values("value")), float(NEWCOMER.rating))),
        deviation=Coalesce(Subquery(own.values("deviation")), float(NEWCOMER.deviation)),
    )
    return annotated
