"""Who goes up and who goes down after a season."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain

from games.club.players.models import Player
from games.competitions.leagues import access
from games.competitions.leagues.divisions import next_divisions
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.scoring.crosstable import Table, group_numbers, tables_of
from games.play.ratings.lists import strongest_first


def divisions_after(league: League, season: Tournament, tables: list[Table]) -> dict[int, int]:
    """For the players of these tables, by id: their division in the next season or else as things stand."""
    if following := league.seasons.filter(season=season.season + 1).first():
        return group_numbers(following, following.stage)
    members = list(access.members_after(league, season).values_list("pk", flat=True))
    return numbered(coming_divisions(league, season, tables, members))


def numbered(divisions: list[list[int]]) -> dict[int, int]:
    return {player: number for number, players in enumerate(divisions, 1) for player in players}


def has_movers(season: Tournament, tables: list[Table]) -> bool:
    """Nobody is shown as going up or down before a game has given somebody points."""
    return bool(season.ended_at) or any(row.points for table in tables for row in table.rows)


def movers_of(tables: list[Table], divisions: Mapping[int, int]) -> tuple[set[int], set[int]]:
    """The ids of those who go up, and down, given everybody's next division."""
    change = {
        each.pk: divisions.get(each.pk, table.number) - table.number
        for table in tables
        for each in table.players
    }
    return {key for key in change if change[key] < 0}, {key for key in change if change[key] > 0}


def coming_divisions(
    league: League,
    last: Tournament | None,
    tables: list[Table],
    members: Sequence[int],
    placed: Mapping[int, int] | None = None,
) -> list[list[int]]:
    """The members' ids, as if the next season began now. Newcomers come in the order of `members`.

    It is right for the players of these tables. `placed` are the `group_numbers` of the last season.
    """
    finished: dict[int, list[int]] = defaultdict(list)
    returning: set[int] = set()
    if last:
        for player, number in (placed or group_numbers(last, last.stage)).items():
            finished[number].append(player)
        absent = {each.pk for each in access.absentees_of(last)}
        returning = set(chain(*finished.values())).intersection(members) - absent
        # The order in another division matters only if it is a neighbour, and somebody leaves it.
        known = {table.number for table in tables}
        beside = {number + step for number in known for step in (-1, 1)} - known
        if thinned := [number for number in beside if not returning.issuperset(finished.get(number, ()))]:
            tables = [*tables, *tables_of(last, numbers=thinned)]
        finished |= {table.number: [each.pk for each in table.players] for table in tables}
    newcomers = [each for each in members if each not in returning]
    if any(row.player.pk in newcomers for table in tables for row in table.rows):
        # An absentee who stays starts again among the newcomers, whom the draw sorts by strength.
        by_id = Player.objects.only("pk").in_bulk(newcomers)
        newcomers = [each.pk for each in strongest_first([by_id[key] for key in newcomers], league.rules)]
    in_order = [finished[number] for number in sorted(finished)]
    return next_divisions(in_order, returning, newcomers, league.division_size, league.movers)
