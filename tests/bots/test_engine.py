"""Whole games, the house rules, the budget, and games that the engine has never heard of."""

from dataclasses import replace
from itertools import count
from math import inf
from random import Random

import pytest

from games.bots.engine import LEVELS, choose_move, think
from games.bots.engine.budget import CLOCK_INTERVAL
from games.bots.engine.table import Table
from games.rules import RULE_SETS, house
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


def started(rules):
    return Replay(rules, rules.start())


def choices(replay, level):
    return {str(choose_move(replay, level, Random(seed))) for seed in range(8)}


def winner_against_chance(rules, level):
    replay, dice = started(rules), Random(1)
    while not replay.outcome:
        white = replay.position.turn is Side.WHITE
        move = choose_move(replay, level, dice) if white else dice.choice(replay.legal_moves)
        assert move in replay.legal_moves
        replay.play(str(move))
    return replay.outcome.winner


@every_level
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_plays_legal_moves_and_beats_chance(rules, level):
    assert winner_against_chance(rules, level) is Side.WHITE


def test_plays_a_game_that_it_has_never_heard_of():
    assert winner_against_chance(Race("race", "Race"), HARD) is Side.WHITE


@every_level
def test_stops_a_loss_in_a_game_that_it_has_never_heard_of(level):
    rules = Race("race", "Race")
    assert choices(Replay(rules, rules.parse_position("p3/4/3P/1p2/P2P w")), level) == {"a1xb2"}


def test_a_new_variant_is_played_by_its_own_rules_and_not_its_familys():
    rules, position = placed("gala", "Ke5 Kg4 ka10 kj10")
    assert choices(Replay(rules, position), HARD) == {"g4-f5"}
    assert "g4-f5" not in choices(Replay(LosingGala("losing", "Losing", holy_centre=False), position), HARD)


def shuffled(pieces, moves):
    replay = Replay(*placed("gala", pieces))
    for move in moves.split():
        replay.play(move)
    return replay


@every_level
def test_seeks_the_third_repetition_when_behind(level):
    pieces, there_and_back = "Kb2 Kj1 ka10 kj10 rb10 ri10 ba9 bj9", "b2-a1 a10-b9 a1-b2 b9-a10 "
    replay = shuffled(pieces, there_and_back)
    assert choices(replay, level) != {"b2-a1"}
    replay = shuffled(pieces, "b2-a1 a10-b9 a1-a2 b9-a10 a2-a1 a10-b9 a1-b2 b9-a10")
    assert choices(replay, level) == {"b2-a1"}


@every_level
def test_avoids_the_third_repetition_when_ahead(level):
    # The step to d4 is White's best, but has twice led to the same position.
    pieces, level = "Kc3 Kf5 ka10 kj10", replace(level, noise=0)
    assert choices(shuffled(pieces, ""), level) == {"c3-d4"}
    replay = shuffled(pieces, "c3-d4 a10-b10 d4-d3 b10-a10 d3-d4 a10-b10 d4-c3 b10-a10")
    assert "c3-d4" not in choices(replay, level)


@every_level
def test_gives_up_a_rook_sooner_than_a_lead_to_the_move_limit(level):
    replay = Replay(*placed("gala", "Ra4 Ri2 Rj2 Bi1 Bh1 Kg1 Kj1 pa5 pa6 ka10 kj10"))
    assert not choose_move(replay, HARD, Random(0)).takes
    replay.quiet_plies = house.QUIET_PLIES - 1
    assert choose_move(replay, level, Random(0)).takes


def test_a_lone_king_takes_the_draw():
    assert choices(Replay(*placed("gala", "Ka1 Pe8 rd8 ke9 kj10 ri10")), HARD) == {"e8xe9"}


@every_level
def test_the_dice_alone_vary_the_play(level):
    replay = started(RULE_SETS["murus"])
    moves = [choose_move(replay, level, Random(seed)) for seed in range(8)]
    assert moves == [choose_move(replay, level, Random(seed)) for seed in range(8)]
    assert len(set(moves)) > 1


def test_stops_when_the_positions_or_the_seconds_are_spent():
    replay = started(RULE_SETS["gala"])
    assert HARD.positions <= think(replay, HARD, Random(0)).positions < HARD.positions + CLOCK_INTERVAL
    hurried = think(replay, replace(HARD, seconds=3), Random(0), clock=count().__next__)
    assert hurried.positions == 3 * CLOCK_INTERVAL
    assert hurried.move in replay.legal_moves


def test_refuses_a_finished_game():
    with pytest.raises(ValueError, match="over"):
        choose_move(Replay(*placed("gala", "Ke5 Kf5 ka10 kj10")), HARD, Random(0))


def test_a_full_table_forgets_its_oldest_entries():
    table = Table(capacity=10)
    for key in range(100):
        table.put(key, (1, key, key, None))
    assert [key for key in range(100) if table.get(key)] == list(range(90, 100))
