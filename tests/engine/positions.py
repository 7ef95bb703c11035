"""Seeded positions of every kind, against which the engine's and the trainer's own moves are held."""

import random
from functools import cache

import pytest

from games.engine.scores import DRAW, WIN
from games.rules import RULE_SETS
from games.rules.position import EMPTY, Position
from games.rules.side import Side

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)


def played(rules, dice):
    position = rules.start()
    for _ in range(dice.randrange(120 if rules.family == "gala" else 40)):
        if moves := rules.legal_moves(position):
            position = after(rules, position, dice.choice(moves))
    return position


def scattered(rules, dice):
    """Reaches what random games seldom do: kings round the centre, and sides that can hardly move."""
    pieces = [EMPTY] * len(rules.grid.squares)
    letters = [side.piece(letter) for letter in rules.piece_names if letter != "K" for side in Side]
    squares = rules.grid.squares if rules.family == "gala" else rules.grid.squares[7:-7]
    for square in dice.sample(squares, dice.randrange(2, 40)):
        pieces[square] = dice.choice(letters)
    if rules.family == "gala":
        middle = [10 * rank + file for rank in range(3, 7) for file in range(3, 7)]
        for square, king in zip(dice.sample(middle, 4), dice.choice(["KKkk", "KKk", "Kkk"]), strict=False):
            pieces[square] = king
    return Position(rules.grid, "".join(pieces), dice.choice(list(Side)))


@cache
def positions(rules):
    dice = random.Random(1)
    return [make(rules, dice) for make in (played, scattered) for _ in range(60)]


def after(rules, position, move):
    return position.after(rules.changes(position, move))


def verdict(rules, position):
    if outcome := rules.outcome(position):
        return {None: DRAW, position.turn: WIN, position.turn.other: -WIN}[outcome.winner]
    return None
