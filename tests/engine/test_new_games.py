"""Rule sets that the engine has never heard of."""

from dataclasses import replace
from math import inf
from random import Random

import pytest

from games.engine import LEVELS, choose_move
from games.rules.gala import Gala
from games.rules.grid import Grid
from games.rules.move import make_move
from games.rules.outcome import Outcome
from games.rules.position import EMPTY
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from tests.support.boards import placed

UNTIMED = {name: replace(level, seconds=inf, positions=3000) for name, level in LEVELS.items()}
HARD = UNTIMED["hard"]

every_level = pytest.mark.parametrize("level", UNTIMED.values(), ids=UNTIMED)


class Race(RuleSet):
    """Pawns step forward, and capture diagonally. The first to reach the far rank wins."""

    family = "race"
    grid = Grid(4, 5)
    setup = "pppp/4/4/4/PPPP w"
    piece_names = {"P": "pawn"}

    def legal_moves(self, position):
        pieces, side = position.pieces, position.turn
        if "P" in pieces[-4:] or "p" in pieces[:4]:
            return []
        return [
            make_move(self.grid, origin, target, abs(across))
            for origin in self.grid.squares
            if side.owns(pieces[origin])
            for across in (-1, 0, 1)
            for target in self.grid.ray(origin, (across, 1 if side is Side.WHITE else -1))[:1]
            if (side.other.owns(pieces[target]) if across else pieces[target] == EMPTY)
        ]

    def outcome(self, position):
        return None if self.legal_moves(position) else Outcome(position.turn.other, "race")

    def changes(self, position, move):
        return {move.origin: EMPTY, move.target: position.pieces[move.origin]}

    routes = broken_rule = None


class LosingGala(Gala):
    def outcome(self, position):
        outcome = super().outcome(position)
        return outcome and replace(outcome, winner=outcome.winner and outcome.winner.other)


def choices(replay, level):
    return {str(choose_move(replay, level, Random(seed))) for seed in range(8)}


def test_plays_a_game_that_it_has_never_heard_of():
    rules, dice = Race("race", "Race"), Random(1)
    replay = Replay(rules, rules.start())
    while not replay.outcome:
        white = replay.position.turn is Side.WHITE
        replay.play(str(choose_move(replay, HARD, dice) if white else dice.choice(replay.legal_moves)))
    assert replay.outcome.winner is Side.WHITE


@every_level
def test_stops_a_loss_in_a_game_that_it_has_never_heard_of(level):
    rules = Race("race", "Race")
    assert choices(Replay(rules, rules.parse_position("p3/4/3P/1p2/P2P w")), level) == {"a1xb2"}


def test_a_new_variant_is_played_by_its_own_rules_and_not_its_familys():
    rules, position = placed("gala", "Ke5 Kg4 ka10 kj10")
    assert choices(Replay(rules, position), HARD) == {"g4-f5"}
    assert "g4-f5" not in choices(Replay(LosingGala("losing", "Losing", holy_centre=False), position), HARD)
