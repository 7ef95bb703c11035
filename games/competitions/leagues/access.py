"""Who may see and manage a league, and who is in it. Whoever may look at the site sees every league."""

from functools import cache
from typing import Any

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.club.players.directory import without_blocked
from games.club.players.models import NAME_FIELDS, Player, with_names_of
from games.club.roles import is_operator
from games.competitions.leagues.models import League, Membership
from games.competitions.tournaments.models import Entry, Group, Tournament
from games.competitions.tournaments.scoring.crosstable import Table, tables_of
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found, locked
from games.play.access import Viewer

_joined = Membership.objects.values("league")


def visible_league(league_id: str, *, lock: bool = False) -> League:
    found = _with_organisers().filter(pk=league_id)
    return first_or_not_found(locked(found) if lock else found, _("There is no such league."))


def may_manage(league: League, viewer: Viewer) -> bool:
    """Operators may too, since a league can outlast its organiser."""
    return league.organiser_id == viewer.pk or is_operator(viewer)


def require_organiser(league: League, player: Player) -> None:
    if not may_manage(league, player):
        raise Refusal("not_your_league", _("Only the league's organiser can do that."))


def shown_to(viewer: Viewer) -> QuerySet[League]:
    """Those that are open, and the closed ones whose last season still runs."""
    found = _with_organisers().filter(Q(closed_at=None) | Q(pk__in=_in_season()))
    return without_blocked(found, viewer, "organiser")


def open_to(viewer: Viewer) -> QuerySet[League]:
    return without_blocked(_with_organisers().filter(closed_at=None), viewer, "organiser")


def between_seasons() -> QuerySet[League]:
    return League.objects.filter(closed_at=None).exclude(pk__in=_in_season()).order_by("created_at", "id")


def leagues_of(player: Player) -> QuerySet[League]:
    """Also one that they have left, or that is closed, for as long as their season in it runs."""
    is_in = Q(pk__in=_joined.filter(player=player.pk), closed_at=None)
    holds = Q(Q(closed_at=None) | Q(pk__in=_in_season()), organiser=player.pk)
    return _with_organisers().filter(is_in | holds | Q(pk__in=_being_played().filter(player=player.pk)))


def members(league: League) -> QuerySet[Player]:
    """Who would play in the next season, in the order in which they joined. Only their names are read."""
    return members_after(league, league.seasons.last())


def members_after(league: League, last: Tournament | None) -> QuerySet[Player]:
    """The same, for a caller who has the latest season.

    Whoever is dropped keeps their row until the next, so that a ruling on one of their games undoes it.
    """
    is_in = Q(league_memberships__league=league)
    if last and last.status == Tournament.Status.FINISHED and (absent := absentees_of(last)):
        is_in &= ~Q(pk__in=[each.pk for each in absent]) | Q(
            league_memberships__joined_after__gte=last.season
        )
    return Player.objects.filter(is_in, is_active=True).order_by("league_memberships").only(*NAME_FIELDS)


def absentees_of(season: Tournament) -> set[Player]:
    """Only a division in which somebody's time has run out can have any."""
    numbers = set(_timeouts().filter(tournament=season.pk))
    return absentees(tables_of(season, numbers=numbers)) if numbers else set()


def absentees(tables: list[Table]) -> set[Player]:
    """Those who ran out of time in every game in which they were ever on turn, unless it was annulled."""
    absent = set()
    for row in (row for table in tables for row in table.rows):
        games = [each.game for each in row.meetings if not each.game.is_annulled]
        had_a_turn = [game for game in games if game.ply or game.white_id == row.player.pk]
        if had_a_turn and all(game.timed_out == row.player.pk for game in had_a_turn):
            absent.add(row.player)
    return absent


# Many pages ask these, so each is put together only once.


@cache
def _with_organisers() -> QuerySet[League]:
    return with_names_of(League.objects.order_by("created_at", "id"), "organiser")


@cache
def _in_season() -> QuerySet[Any, Any]:
    return Tournament.objects.filter(status=Tournament.Status.RUNNING, league__isnull=False).values("league")


@cache
def _being_played() -> QuerySet[Any, Any]:
    playing = Entry.objects.filter(withdrawn=False, tournament__status=Tournament.Status.RUNNING)
    return playing.values("tournament__league")


@cache
def _timeouts() -> QuerySet[Any, Any]:
    return (
        Group.objects.filter(games__reason__startswith="timeout").order_by().values_list("number", flat=True)
    )
