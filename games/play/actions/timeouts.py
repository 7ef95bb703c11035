from collections.abc import Callable
from datetime import datetime, timedelta

from games.play.actions.lifecycle import end_game
from games.play.background import work_through
from games.play.models import Game
from games.rules import house
from games.rules.outcome import Outcome

RECHECK = timedelta(seconds=5)

Guard = Callable[[Game, datetime], bool]

_holds: list[Guard] = []


def hold_verdicts_while(guard: Guard) -> None:
    """The guard says whether a move that came in time may still be on its way."""
    _holds.append(guard)


def sweep(now: datetime) -> None:
    games = Game.objects.select_related("white", "black")
    work_through(games, "sweep_at", now, lambda game: judge_clock(game, now))


def is_overdue(game: Game, now: datetime) -> bool:
    return game.deadline is not None and game.deadline <= now


def judge_clock(game: Game, now: datetime) -> None:
    """The caller holds the lock of an overdue game."""
    if any(holds(game, now) for holds in _holds):
        Game.objects.filter(pk=game.pk).update(sweep_at=now + RECHECK)
    elif game.ply < 2:
        end_game(game, Outcome(None, "timeout"), now, aborted=True)
    else:
        end_game(game, house.out_of_time(game.rule_set, game.board), now)
