"""Searching for players, and asking who blocks whom."""

from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.players.models import Block, Player


def findable() -> QuerySet[Player]:
    return Player.objects.filter(is_active=True).exclude(
        kind__in=[Player.Kind.VISITOR, Player.Kind.APPLICANT]
    )


def visible_player(name: str) -> Player:
    player = findable().filter(username__iexact=name).first()
    if player is None:
        raise Refusal("not_found", _("There is no such player."))
    return player


def search(words: str) -> QuerySet[Player]:
    """Searches by username and real name, never by address. Names that start with the text come first."""
    part = words.strip().removeprefix("@")
    return (
        findable()
        .filter(name_holds(part))
        .annotate(fit=Case(When(username__istartswith=part, then=0), default=1))
        .order_by("fit", "username")
    )


def name_holds(part: str) -> Q:
    """Rows whose username or real name holds the text."""
    # SQLite ignores case in ASCII alone, so the ways in which a name is usually written are all tried.
    found = Q(username__icontains=part)
    for spelling in sorted({part, part.lower(), part.title(), part.upper()}):
        found |= Q(real_name__icontains=spelling)
    return found


def is_blocked_either_way(one: Player, other: Player) -> bool:
    """A block works both ways."""
    return Block.objects.filter(Q(blocker=one, blocked=other) | Q(blocker=other, blocked=one)).exists()


def blocked_either_way(player: Player, column: str) -> Q:
    """Rows whose column names somebody whom the player blocks, or who blocks the player."""
    theirs = Block.objects.filter(blocked=player).values("blocker")
    return Q(**{f"{column}__in": player.blocks.values("blocked")}) | Q(**{f"{column}__in": theirs})


def blocked_by(player: Player) -> QuerySet[Player]:
    return findable().filter(pk__in=player.blocks.values("blocked")).order_by("username")
