"""Searching for players, and asking who blocks whom."""

from functools import reduce
from operator import or_
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db.models import Case, Q, QuerySet, When
from django.utils.translation import gettext as _

from games.club.players import activity
from games.club.players.models import Block, Player
from games.core.sweeps import first_or_not_found


def findable() -> QuerySet[Player]:
    return Player.objects.filter(is_active=True, kind__in=Player.MEMBER_KINDS)


def of_linked_clubs() -> QuerySet[Player]:
    return Player.objects.filter(kind=Player.Kind.LINKED, username__contains="@")


def visible_player(name: str, viewer: Player | AnonymousUser) -> Player:
    """Only members are shown the players of other clubs, who have not joined this site."""
    players = of_linked_clubs() if "@" in name and sees_real_names(viewer) else findable()
    found: QuerySet[Player] = activity.with_activity(players).filter(username__iexact=name)
    return first_or_not_found(found, _("There is no such player."))


def sees_real_names(viewer: Player | AnonymousUser) -> bool:
    """Only members do, since a real name often comes from the club's list and not from its owner."""
    return isinstance(viewer, Player) and viewer.is_member


def search(
    viewer: Player | AnonymousUser, words: str = "", *, active: bool = False, welcomes_beginners: bool = False
) -> QuerySet[Any]:
    """Searches the names that the viewer may see, never addresses. Names that start with it come first."""
    part, found = words.strip().removeprefix("@"), activity.with_activity(findable())
    if active:
        found = found.filter(kind=Player.Kind.PERSON, activity__day__gte=activity.since())
    if welcomes_beginners:
        found = found.filter(welcomes_beginners=True)
    if not part:
        return found.order_by("username")
    fit = Case(When(username__istartswith=part, then=0), default=1)
    matches = name_holds(part) if sees_real_names(viewer) else Q(username__icontains=part)
    fitting: QuerySet[Any] = found.filter(matches).annotate(fit=fit).order_by("fit", "username")
    return fitting


def name_holds(part: str) -> Q:
    """Rows whose username or real name holds the text."""
    # SQLite ignores case in ASCII alone, so the ways in which a name is usually written are all tried.
    found = Q(username__icontains=part)
    for spelling in sorted({part, part.lower(), part.title(), part.upper()}):
        found |= Q(real_name__icontains=spelling)
    return found


def is_blocked_either_way(one: Player, other: Player) -> bool:
    """A block works both ways, and a block of a member also holds for their programs."""
    ones, others = ([each.pk, each.owner_id] if each.is_bot else [each.pk] for each in (one, other))
    between = Q(blocker__in=ones, blocked__in=others) | Q(blocker__in=others, blocked__in=ones)
    return Block.objects.filter(between).exists()


def blocked_either_way(player: Player, column: str) -> Q:
    """Rows whose column names somebody whom the player blocks, or who blocks them, or a program of theirs."""
    own = [player.pk, player.owner_id] if player.is_bot else [player.pk]
    blocked = Block.objects.filter(blocker__in=own).values("blocked")
    blockers = Block.objects.filter(blocked__in=own).values("blocker")
    owner = "owner" if column == "pk" else f"{column}__owner"
    return reduce(
        or_, (Q(**{f"{path}__in": others}) for path in (column, owner) for others in (blocked, blockers))
    )


def blocked_by(player: Player) -> QuerySet[Player]:
    return (
        (findable() | of_linked_clubs()).filter(pk__in=player.blocks.values("blocked")).order_by("username")
    )
