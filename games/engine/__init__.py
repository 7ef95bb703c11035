"""Chooses the computer's moves. Pure Python, on top of the rules alone."""

from games.engine.choice import Choice, best_move, choose_move, think
from games.engine.levels import LEVELS, STEPS, Level

__all__ = ["LEVELS", "STEPS", "Choice", "Level", "best_move", "choose_move", "think"]
