"""What a year, or a league's season, has brought. A private game between members counts only in ratings."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.players.models import Player, with_names_of
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.competitions.tournaments.scoring.crosstable import Table, tables_of, winners
from games.core.database.subqueries import count_of
from games.core.refusal import Refusal
from games.learning.study.access import published
from games.learning.study.models import Analysis
from games.play.models import Game
from games.play.models.game import IN_THE_YEARBOOK
from games.play.ratings.models import RatingChange
from games.rules import RULE_SETS
from games.rules.outcome import DRAW
from games.rules.rule_set import RuleSet

MOST_COMPETITIONS, MOST_ANALYSES, MOST_LEADERS = 30, 30, 10
SETTLED_AFTER = 5  # rated games in the period; whoever has fewer is listed after the others

_RESULTS = ("1-0", DRAW, "0-1")


class Competition(NamedTuple):
    tournament: Tournament
    champions: list[Player]
    tables: list[Table]  # of its last stage


class Leader(NamedTuple):
    player: Player
    rating: int
    games: int


class Figures(NamedTuple):
    rules: RuleSet
    white: int
    draws: int
    black: int
    leaders: list[Leader]

    @property
    def games(self) -> int:
        return self.white + self.draws + self.black

    @property
    def white_score(self) -> float | None:
        return (self.white + self.draws / 2) / self.games if self.games else None


@dataclass(frozen=True)
class Yearbook:
    title: str
    competitions: list[Competition]
    figures: list[Figures]
    analyses: list[Analysis]


def years() -> range:
    """From this year back to that of the first public game's end."""
    public = Game.objects.filter(status=Game.Status.FINISHED, private=False)
    first = public.order_by("ended_at").values_list("ended_at", flat=True).first()
    now = timezone.now()
    return range(now.year, (first or now).year - 1, -1)


def of_year(year: int) -> Yearbook:
    """In UTC. Of tournaments, only the listed ones, since any other is known by its link alone."""
    if not 2000 <= year <= timezone.now().year:
        raise Refusal("not_found", _("There is no such yearbook."))
    start, end = (datetime(each, 1, 1, tzinfo=UTC) for each in (year, year + 1))
    held = Tournament.objects.filter(
        Q(listed=True) | Q(league__isnull=False), status=Tournament.Status.FINISHED
    ).exclude(format=Tournament.Format.MATCH)  # which no member wins
    # Naming all rule sets and results leads SQLite to the index that holds them.
    counted = Game.objects.filter(IN_THE_YEARBOOK, rules__in=list(RULE_SETS), result__in=_RESULTS)
    counted = counted.filter(ended_at__gte=start, ended_at__lt=end)
    return Yearbook(
        str(year),
        _competitions(held.filter(ended_at__gte=start, ended_at__lt=end)),
        _figures(
            counted.values_list("rules", "result").annotate(games=Count("*")),
            RULE_SETS.values(),
            Q(at__gte=start, at__lt=end),
        ),
        _analyses(published().filter(published_at__gte=start, published_at__lt=end)),
    )


def of_season(league: League, number: int) -> Yearbook:
    season = next((each for each in league.seasons if each.season == number), None)
    if season is None:
        raise Refusal("not_found", _("There is no such yearbook."))
    period = Q(at__gte=season.started_at, at__lte=season.ended_at or timezone.now())
    # Both are put so that the database starts from the season, and not from an index of the whole club.
    counts = season.games.values_list("rules", "result").annotate(games=Count("pk", filter=IN_THE_YEARBOOK))
    theirs = Q(
        pk__in=RatingChange.objects.filter(period, player__in=season.entries.values("player")).values("pk")
    )
    return Yearbook(
        str(season),
        _competitions(league.seasons.filter(pk=season.pk)),
        _figures(counts, [season.rule_set], period, theirs),
        _analyses(published().filter(game__tournament=season.pk)),
    )


def _competitions(held: QuerySet[Tournament]) -> list[Competition]:
    latest = list(held.order_by("-ended_at", "pk")[:MOST_COMPETITIONS])
    tables = {each: tables_of(each, stage=each.stage) for each in reversed(latest)}
    return [Competition(each, winners(each, own), own) for each, own in tables.items()]


def _analyses(found: QuerySet[Analysis]) -> list[Analysis]:
    return list(found.order_by("-published_at", "pk")[:MOST_ANALYSES])[::-1]


def _figures(
    counts: Iterable[tuple[str, str, int]], rule_sets: Iterable[RuleSet], period: Q, *among: Q
) -> list[Figures]:
    """`counts` are of games, by rules and result. The conditions choose the leaders' changes of rating."""
    results = {(rules, result): count for rules, result, count in counts}
    figures = []
    for rules in rule_sets:
        white, draws, black = (results.get((rules.id, result), 0) for result in _RESULTS)
        figures.append(Figures(rules, white, draws, black, _leaders(rules.id, period, *among)))
    return [each for each in figures if each.games or each.leaders]


def _leaders(rules: str, period: Q, *among: Q) -> list[Leader]:
    """By their rating after their last game of the period. An index leads from the highest rating down."""
    changes = RatingChange.objects.filter(period, *among, rules=rules)
    if not changes.exists():
        return []
    own = RatingChange.objects.filter(period, player=OuterRef("player"), rules=rules)
    is_last = ~Exists(own.filter(pk__gt=OuterRef("pk")))
    last = changes.filter(is_last, player__is_active=True, player__kind=Player.Kind.PERSON)
    games = count_of(own)
    ranked = with_names_of(last, "player").annotate(games=games).order_by("-after", "player")
    found = list(ranked.filter(games__gte=SETTLED_AFTER)[:MOST_LEADERS])
    if len(found) < MOST_LEADERS:
        found += ranked.filter(games__lt=SETTLED_AFTER)[: MOST_LEADERS - len(found)]
    return [Leader(each.player, each.rounded, each.games) for each in found]
