"""Starts a league's next season, by hand or after its break.

A league is locked after a season's tournament, and before any player.
"""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.competitions.leagues import access
from games.competitions.leagues.models import League
from games.competitions.leagues.promotion import coming_divisions
from games.competitions.tournaments import stages
from games.competitions.tournaments.access import visible_tournament
from games.competitions.tournaments.models import Entry, Tournament
from games.competitions.tournaments.scoring.crosstable import tables_of
from games.competitions.tournaments.starting import start_groups
from games.core.refusal import Refusal
from games.core.sweeps import Due, work_through
from games.core.wakeups import wake
from games.play.arbitration.results import Change
from games.play.clocks.arithmetic import DAY
from games.play.models import Game
from games.play.ratings.lists import strongest_first

DUE = Due(League.objects.all(), "next_season_at")


def start(league_id: str, organiser: Player, now: datetime) -> League:
    """Call it outside a transaction, since each division starts in its own."""
    with transaction.atomic():
        league = lock_open(league_id, organiser)
        if is_running(league):
            raise Refusal("season_running", _("A season is running. The next can start after its last game."))
        season = _draw(league, now)
        if season is None:
            raise Refusal("not_allowed", _("A season needs at least two players."))
    start_groups(now, season)
    return league


def start_due(now: datetime) -> None:
    def draw_or_wait(league: League) -> None:
        if not _draw(league, now):
            league.next_season_at = now + DAY
            league.save()

    work_through(DUE, now, draw_or_wait)


def plan_the_next(tournament: Tournament, **kwargs: object) -> None:
    """Called when a season has ended, or when a ruling has made it run again."""
    if not tournament.league_id:
        return
    league = access.visible_league(tournament.league_id, lock=True)
    set_next_start(league, tournament)
    league.save()


def set_next_start(league: League, last: Tournament) -> None:
    league.next_season_at = None
    if last.ended_at and league.break_days is not None and not league.closed_at:
        league.next_season_at = last.ended_at + league.break_days * DAY
        wake("games.competitions.leagues.tasks.start_seasons")  # for a league without a break


def check_ruling(game: Game, change: Change, **kwargs: object) -> None:
    if not game.tournament or not (season := visible_tournament(game.tournament, lock=True)).league_id:
        return
    league = access.visible_league(season.league_id, lock=True)
    if change is Change.REOPENED and league.seasons.filter(season__gt=season.season).exists():
        raise Refusal("not_allowed", _("The next season has begun, so the game cannot go on."))


def is_running(league: League) -> bool:
    return league.seasons.filter(status=Tournament.Status.RUNNING).exists()


def lock_open(league_id: str, organiser: Player | None = None) -> League:
    league = access.visible_league(league_id, lock=True)
    if organiser:
        access.require_organiser(league, organiser)
    if league.closed_at:
        raise Refusal("league_closed", _("This league has been closed."))
    return league


def _draw(league: League, now: datetime) -> Tournament | None:
    """None if there are too few players. The caller holds the league's lock."""
    last = league.seasons.last()
    members = strongest_first(list(access.members_after(league, last)), league.rules)
    by_id = {player.pk: player for player in members}
    coming = coming_divisions(league, last, tables_of(last) if last else [], list(by_id))
    divisions = [[by_id[player] for player in division] for division in coming]
    players = [player for division in divisions for player in division]
    if len(players) < 2:
        return None
    league.memberships.exclude(player__in=players).delete()
    league.next_season_at = None
    league.save()
    season = Tournament.objects.create(
        **league.terms(),
        name=league.name,
        organiser_id=league.organiser_id,
        format=Tournament.Format.SEASON,
        group_size=league.division_size,
        double=league.double,
        games_at_once=league.games_at_once,
        admits_programs=league.admits_programs,
        league=league,
        season=league.seasons.count() + 1,
        created_at=now,
    )
    entered = set(league.memberships.filter(was_entered=True).values_list("player", flat=True))
    league.memberships.filter(was_entered=True).update(was_entered=False)
    Entry.objects.bulk_create(
        Entry(tournament=season, player=player, seed=seed, was_entered=player.pk in entered)
        for seed, player in enumerate(players, 1)
    )
    stages.draw(season, divisions, now)
    return season
