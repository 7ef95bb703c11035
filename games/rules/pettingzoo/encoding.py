"""Moves as numbers, and a board as an array. Trained models depend on both, so they never change."""

import numpy as np
from numpy.typing import NDArray

from games.rules import Board, house
from games.rules.move import Move
from games.rules.rule_set import RuleSet
from games.rules.side import Side

_OTHER_PLANES = 3


def action_count(rules: RuleSet) -> int:
    """Only a catapult can be attacked in two ways between the same two squares."""
    return len(rules.grid.squares) ** 2 * (2 if "C" in rules.piece_names else 1)


def action_of(rules: RuleSet, move: Move) -> int:
    squares = len(rules.grid.squares)
    return ((move.takes == 2) * squares + move.origin) * squares + move.target


def shape_of(rules: RuleSet) -> tuple[int, int, int]:
    return rules.grid.ranks, rules.grid.files, 2 * len(rules.piece_names) + _OTHER_PLANES


def planes_of(board: Board) -> NDArray[np.float32]:
    position, replay = board.position, board.replay
    planes = np.empty(shape_of(board.rules), np.float32)
    letters = np.array([side.piece(letter) for side in Side for letter in board.rules.piece_names])
    planes[..., :-_OTHER_PLANES] = np.array(list(position.pieces)).reshape(*planes.shape[:2], 1) == letters
    has_occurred_before = replay.positions.count(position) > 1
    planes[..., -_OTHER_PLANES:] = (
        position.turn is Side.BLACK,
        has_occurred_before,
        replay.quiet_plies / house.QUIET_PLIES,
    )
    return planes
