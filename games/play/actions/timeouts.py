from datetime import datetime

from games.play.actions.lifecycle import end_game
from games.play.background import work_through
from games.play.models import Game
from games.rules import house
from games.rules.outcome import Outcome


def sweep(now: datetime) -> None:
    games = Game.objects.select_related("white", "black")
    work_through(games, "sweep_at", now, lambda game: judge_clock(game, now))


def is_overdue(game: Game, now: datetime) -> bool:
    return game.deadline is not None and game.deadline <= now


def judge_clock(game: Game, now: datetime) -> None:
    """The caller holds the lock of an overdue game."""
    if game.ply < 2:
        end_game(game, Outcome(None, "timeout"), now, aborted=True)
    else:
        end_game(game, house.out_of_time(game.rule_set, game.board), now)
