"""The lists of games and challenges that pages, mail and the API show."""

from functools import cache
from typing import Any

from django.db.models import Case, IntegerField, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce

from games.club.players.directory import without_blocked
from games.club.players.models import Player
from games.core.database.subqueries import count_of
from games.play import access
from games.play.models import Challenge, Game
from games.play.models.game import NEVER, is_turn_of

MY_TURN, THEIR_TURN, OVER = 0, 1, 2
MOST_TO_WATCH = 240  # on the site's pages

AGAINST_THE_COMPUTER = Q(white__kind=Player.Kind.COMPUTER) | Q(black__kind=Player.Kind.COMPUTER)
WITH_A_PROGRAM = Q(has_program=True)

_NEVER = Value(NEVER)
_MOST_URGENT_FIRST = ("due", "-over_since", "turn_started_at", "id")


def games_of(player: Player, stage: int | None = None) -> QuerySet[Any]:
    """The most urgent first: your turn by deadline, then theirs, then past games from the latest."""
    games: QuerySet[Any] = _with_times_and_names().of(player.pk).annotate(stage=_stage_for(player))
    games = games.order_by("stage", *_MOST_URGENT_FIRST)
    return games if stage is None else games.filter(stage=stage)


def counts_up_to_stage() -> dict[int, Subquery]:
    """Columns for a query of players: how many of their games are in each stage or an earlier one."""
    player = OuterRef("pk")
    return {
        MY_TURN: count_of(Game.objects.filter(is_turn_of(player))),
        THEIR_TURN: count_of(Game.objects.of(player).running()),
        OVER: count_of(Game.objects.of(player)),
    }


def turns_of(player: Player) -> list[tuple[str, int]]:
    """The id and the ply of each game that waits for the player, in the order of `games_of`."""
    return list(_with_times().waiting_for(player).order_by(*_MOST_URGENT_FIRST).values_list("pk", "ply"))


@cache
def _with_times_and_names() -> Any:
    return _with_times().with_names()


@cache
def _with_times() -> Any:
    return Game.objects.annotate(due=Coalesce("deadline", _NEVER), over_since=Coalesce("ended_at", _NEVER))


def _stage_for(player: Player) -> Case:
    is_running = Q(status=Game.Status.ACTIVE)
    return Case(
        When(is_turn_of(player.pk), then=MY_TURN),
        When(is_running, then=THEIR_TURN),
        default=OVER,
        output_field=IntegerField(),
    )


def challenges_of(player: Player) -> QuerySet[Challenge]:
    theirs = Q(challenger=player) | access.addressed_to(player)
    return without_blocked(open_challenges().filter(theirs), player, "challenger")


def challenges_to(player: Player) -> QuerySet[Challenge]:
    return challenges_of(player).exclude(challenger=player)


def games_to_watch() -> QuerySet[Game]:
    """Public games between people, the latest move first."""
    return _running_in_public().filter(ply__gt=0)


def games_about_to_begin() -> QuerySet[Game]:
    """Those that would be there to watch once they have a first move, the newest first."""
    return _running_in_public().filter(ply=0)


def _running_in_public() -> QuerySet[Game]:
    games = Game.objects.filter(status=Game.Status.ACTIVE, private=False).exclude(WITH_A_PROGRAM)
    return games.with_names().order_by("-turn_started_at", "id")


def public_games_of(player: Player) -> QuerySet[Game]:
    games = Game.objects.of(player).filter(private=False).exclude(status=Game.Status.ABORTED)
    return games.with_players().order_by("-started_at", "id")


def open_challenges() -> QuerySet[Challenge]:
    found = Challenge.objects.filter(status=Challenge.Status.OPEN, challenger__is_active=True)
    return found.select_related("challenger", "opponent").order_by("-created_at", "id")
