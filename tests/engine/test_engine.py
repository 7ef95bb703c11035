"""Whole games, the house rules and the budget."""

from dataclasses import replace
from itertools import count
from math import inf
from random import Random

import pytest

from games.engine import LEVELS, STEPS, choose_move, think
from games.engine.budget import CLOCK_INTERVAL
from games.engine.overlooking import Attention
from games.engine.table import Table
from games.rules import RULE_SETS, house
from games.rules.replay import Replay
from games.rules.side import Side
from tests.support.boards import placed

UNTIMED = {name: replace(level, seconds=inf, positions=3000) for name, level in LEVELS.items()}
HARD = UNTIMED["hard"]

every_level = pytest.mark.parametrize("level", UNTIMED.values(), ids=UNTIMED)


def started(rules):
    return Replay(rules, rules.start())


def choices(replay, level):
    return {str(choose_move(replay, level, Random(seed))) for seed in range(8)}


@every_level
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_plays_legal_moves_and_beats_chance(rules, level):
    replay, dice = started(rules), Random(1)
    while not replay.outcome:
        white = replay.position.turn is Side.WHITE
        move = choose_move(replay, level, dice) if white else dice.choice(replay.legal_moves)
        assert move in replay.legal_moves
        replay.play(str(move))
    assert replay.outcome.winner is Side.WHITE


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
    assert not choose_move(replay, UNTIMED["medium"], Random(0)).takes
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


@pytest.mark.parametrize("name", ["easy", "medium"])
def test_the_lower_levels_do_not_judge_by_the_network(name, monkeypatch):
    monkeypatch.setattr("games.engine.murus.node.MurusNode.estimate", None)
    replay = started(RULE_SETS["murus"])
    assert choose_move(replay, UNTIMED[name], Random(0)) in replay.legal_moves
    with pytest.raises(TypeError):
        choose_move(replay, HARD, Random(0))


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_step_of_my_level_plays_legal_moves(rules):
    replay, dice = started(rules), Random(1)
    for level in 2 * STEPS:
        if not replay.outcome:
            replay.play(str(choose_move(replay, replace(level, positions=200), dice)))
    assert len(replay.moves) > len(STEPS)


def test_my_level_loses_a_piece_only_to_a_capture_that_it_has_overlooked(monkeypatch):
    replay, level = Replay(*placed("gala", "Ka1 Kj1 Pb3 pe6 ka10 kj10")), STEPS[0]
    assert "b3-d5" in {str(choose_move(replay, level, Random(seed))) for seed in range(40)}
    monkeypatch.setattr(Attention, "notices", lambda self, step: step.takes or self._dice.random() < 0.3)
    assert "b3-d5" not in {str(choose_move(replay, level, Random(seed))) for seed in range(40)}
