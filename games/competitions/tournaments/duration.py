"""How long a tournament or a season is likely to take."""

from datetime import timedelta
from functools import cache
from math import ceil
from statistics import median
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import ngettext

from games.competitions.tournaments.pairing.groups import split
from games.play.clocks.arithmetic import DAY
from games.play.models import Game, Terms

# These two are guesses. They stand in until the club has finished enough games on the same terms.
PLIES_IN_A_GAME, SHARE_OF_THE_TIME_USED = 60, 1 / 3
ENOUGH_GAMES, MOST_GAMES = 5, 50
_SHORTEST_REAL_GAME = 10  # plies


def group_sizes(players: int, group_size: int | None) -> list[int]:
    """The size of the largest group in each stage."""
    sizes = []
    while players > 1:
        groups = split(range(players), group_size or players)
        sizes.append(max(map(len, groups)))
        players = len(groups)
    return sizes


def likely_length(terms: Terms, games_in_each_stage: list[int], games_at_once: int | None) -> timedelta:
    """A player's games follow each other in waves. Each stage then waits half a game more for its slowest."""
    waves = sum(ceil(games / (games_at_once or games)) + 0.5 for games in games_in_each_stage)
    return waves * _length_of_a_game(terms)


def in_words(length: timedelta) -> str:
    if (weeks := max(1, round(length.days / 7))) < 10:
        return ngettext("About {count} week", "About {count} weeks", weeks).format(count=weeks)
    months = round(length.days / 30.4)
    return ngettext("About {count} month", "About {count} months", months).format(count=months)


def _length_of_a_game(terms: Terms) -> timedelta:
    latest = _real_games().filter(rules=terms.rules, clock_terms=terms.clock_terms)[:MOST_GAMES]
    if len(days := [(end - start) / DAY for start, end in latest if end]) >= ENOUGH_GAMES:
        return timedelta(days=median(days))
    clock = terms.clock
    assert clock
    allowed = PLIES_IN_A_GAME * (clock.days_per_move or clock.increment_days) + 2 * clock.bank_days
    return allowed * SHARE_OF_THE_TIME_USED * DAY


@cache
def _real_games() -> QuerySet[Any, Any]:
    games = Game.objects.filter(status=Game.Status.FINISHED, private=False, has_program=False)
    latest = games.filter(ply__gte=_SHORTEST_REAL_GAME).order_by("-ended_at", "id")
    return latest.values_list("started_at", "ended_at")
