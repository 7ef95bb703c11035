"""Who may see and manage a tournament. Anybody who has its link may see it."""

from functools import cache

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from games.club.arbiters import is_arbiter
from games.club.players.directory import without_blocked
from games.club.players.models import NAME_FIELDS, Player, with_names_of
from games.club.roles import is_operator
from games.club.visibility import belongs_to_the_club
from games.competitions.tournaments.models import (
    MAX_IN_A_GROUP,
    MAX_IN_A_TEAM,
    MAX_PLAYERS,
    Entry,
    Tournament,
)
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found, locked
from games.play.access import Viewer

_entered = Entry.objects.values("tournament")


def visible_tournament(tournament_id: str, *, lock: bool = False) -> Tournament:
    found = _with_organisers().filter(pk=tournament_id)
    return first_or_not_found(locked(found) if lock else found, _("There is no such tournament."))


def may_manage(tournament: Tournament, viewer: Viewer) -> bool:
    return tournament.organiser_id == viewer.pk or is_operator(viewer)


def require_organiser(tournament: Tournament, player: Player) -> None:
    if not may_manage(tournament, player):
        raise Refusal("not_your_tournament", _("Only the tournament's organiser can do that."))


def is_arbiter_of(tournament: Tournament, viewer: Viewer) -> bool:
    return tournament.organiser_id == viewer.pk or is_arbiter(viewer)


def require_arbiter(tournament: Tournament, player: Player) -> None:
    if not is_arbiter_of(tournament, player):
        raise Refusal("not_an_arbiter", _("Only an arbiter can do that."))


def tournaments_of(player: Player) -> QuerySet[Tournament]:
    """Without the seasons of leagues."""
    return _held().filter(Q(organiser=player.pk) | Q(pk__in=_entered.filter(player=player.pk)))


def open_to(viewer: Viewer) -> QuerySet[Tournament]:
    found = without_blocked(with_names_of(listed_with_room(), "organiser"), viewer, "organiser")
    if not belongs_to_the_club(viewer):  # the other club may not want visitors to see a team match
        found = found.exclude(format=Tournament.Format.MATCH)
    return found


def listed_with_room() -> QuerySet[Tournament]:
    """The listed tournaments that have not started and have room, each with its number of `entrants`."""
    return _listed_with_room().all()


def titles_of(player: Player) -> QuerySet[Tournament]:
    """The seasons and the listed tournaments that they have won. Any other is known by its link alone."""
    won = Tournament.objects.filter(pk__in=player.entries.filter(has_title=True).values("tournament"))
    return won.order_by("-ended_at", "id")


def entrants(tournament: Tournament) -> list[Player]:
    """In the order in which they joined, with no more than it takes to show them."""
    return list(Player.objects.filter(entries__tournament=tournament).order_by("entries").only(*NAME_FIELDS))


# Many pages ask these, so each is put together only once.


@cache
def _with_organisers() -> QuerySet[Tournament]:
    return with_names_of(Tournament.objects.all(), "organiser")


@cache
def _held() -> QuerySet[Tournament]:
    held = _with_organisers().filter(league=None).exclude(status=Tournament.Status.CANCELLED)
    return held.order_by("-created_at", "id")


@cache
def _listed_with_room() -> QuerySet[Tournament]:
    is_full = Q(entrants__gte=MAX_PLAYERS) | Q(
        entrants__gte=MAX_IN_A_GROUP, format=Tournament.Format.ROUND_ROBIN
    )
    is_full |= Q(entrants__gte=MAX_IN_A_TEAM, format=Tournament.Format.MATCH)
    found = Tournament.objects.filter(status=Tournament.Status.OPEN, listed=True)
    return found.annotate(entrants=Count("entries")).exclude(is_full).order_by("-created_at", "id")
