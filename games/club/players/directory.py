"""Searching for players, and asking who blocks whom."""

from functools import cache
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.models import AnonymousUser
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.utils.translation import gettext as _

from games.club.players import activity
from games.club.players.models import Block, Player, Rows
from games.core.sweeps import first_or_not_found


def findable() -> QuerySet[Player]:
    return Player.objects.filter(is_active=True, kind__in=Player.MEMBER_KINDS)


def confirmed_people() -> QuerySet[Player]:
    """The members who are people, without sign-ups whose address is not confirmed yet."""
    is_confirmed = Exists(EmailAddress.objects.filter(user=OuterRef("pk"), verified=True))
    return Player.objects.filter(is_confirmed, kind=Player.Kind.PERSON, is_active=True)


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
    return _naming(_blocked_with(player), column)


def without_blocked(rows: Rows, viewer: Player | AnonymousUser, *columns: str) -> Rows:
    """Leaves out the rows that are `blocked_either_way` in any of these columns."""
    others = _blocked_with(viewer) if isinstance(viewer, Player) else []
    for column in columns if others else ():
        rows = rows.exclude(_naming(others, column))
    return rows.all()


def _blocked_with(player: Player) -> list[int]:
    """Most players have no block, and asking first is quicker than putting four subqueries together."""
    own = [player.pk, player.owner_id] if player.is_bot else [player.pk]
    pairs = _blocks().filter(Q(blocker__in=own) | Q(blocked__in=own))
    return [blocked if blocker in own else blocker for blocker, blocked in pairs]


@cache
def _blocks() -> QuerySet[Any, tuple[int, int]]:
    return Block.objects.values_list("blocker", "blocked")


def _naming(players: list[int], column: str) -> Q:
    owner = "owner" if column == "pk" else f"{column}__owner"
    return Q(**{f"{column}__in": players}) | Q(**{f"{owner}__in": players}) if players else Q(pk__in=[])


def blocked_by(player: Player) -> QuerySet[Player]:
    return (
        (findable() | of_linked_clubs()).filter(pk__in=player.blocks.values("blocked")).order_by("username")
    )
