"""The tournaments and leagues that concern a player, together."""

from collections.abc import Collection
from functools import cache

from django.db.models import Q, QuerySet

from games.club.players.directory import without_blocked
from games.club.players.models import Player, Rows
from games.competitions.entering.models import Competition, Invitee, InviteeQuerySet
from games.competitions.leagues import access as leagues
from games.competitions.leagues.models import League, Membership
from games.competitions.tournaments import access as tournaments
from games.competitions.tournaments.models import Entry, Tournament

KINDS = (Tournament.kind, League.kind)
MOST = 100  # of each kind

IS_OPEN = Q(tournament__status=Tournament.Status.OPEN) | Q(league__isnull=False, league__closed_at=None)
_PLAYERS_IN = {Tournament: Entry.objects.values("tournament"), League: Membership.objects.values("league")}


def invitations_to(player: Player) -> InviteeQuerySet:
    """Those that they can still accept."""
    unanswered = _open_invitations().meaning(player)
    return without_blocked(unanswered, player, "inviter")


@cache
def _open_invitations() -> InviteeQuerySet:
    return Invitee.objects.unanswered().filter(IS_OPEN)


def tournaments_inviting(player: Player) -> QuerySet[Tournament]:
    found = Tournament.objects.filter(pk__in=invitations_to(player).values("tournament"))
    return found.select_related("organiser").order_by("-created_at", "id")


def leagues_inviting(player: Player) -> QuerySet[League]:
    return leagues.open_to(player).filter(pk__in=invitations_to(player).values("league"))


def inviting(player: Player, most: int = MOST) -> list[Competition]:
    found = invitations_to(player).prefetch_related("tournament__organiser", "league__organiser")
    return list(dict.fromkeys(each.competition for each in found[:most]))


def open_to(player: Player, most: int = MOST, kinds: Collection[str] = KINDS) -> list[Competition]:
    """Those that they could join, and are not in. Their invitations come first."""
    found = inviting(player, most)
    if Tournament.kind in kinds:
        found += without(tournaments.open_to(player), player)[:most]
    if League.kind in kinds:
        found += without(leagues.open_to(player), player)[:most]
    return list(dict.fromkeys(found))[:most]


def without(found: Rows, player: Player) -> Rows:
    """Those of the tournaments, or of the leagues, that the player is not in."""
    return found.exclude(pk__in=_PLAYERS_IN[found.model].filter(player=player.pk))


def competitions_of(player: Player, kinds: Collection[str] = KINDS) -> list[Competition]:
    """Those that they hold or are in, and that are not over."""
    found: list[Competition] = []
    if Tournament.kind in kinds:
        found += tournaments.tournaments_of(player).exclude(status=Tournament.Status.FINISHED)[:MOST]
    if League.kind in kinds:
        found += leagues.leagues_of(player)[:MOST]
    return found
