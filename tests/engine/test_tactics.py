"""Forced wins and losses. Each position is first proved to be one, by brute force on the rules."""

from dataclasses import replace
from functools import cache
from math import inf
from random import Random

import pytest

from games.engine import LEVELS, choose_move, think
from games.engine.budget import CLOCK_INTERVAL, Budget
from games.engine.margins import Margins
from games.engine.nodes import node_of
from games.engine.scores import DECISIVE, INFINITE, PLY, WIN
from games.engine.search import Search
from games.rules import RULE_SETS
from games.rules.replay import Replay

UNTIMED = {name: replace(level, seconds=inf, positions=10_000) for name, level in LEVELS.items()}

every_level = pytest.mark.parametrize("level", UNTIMED.values(), ids=UNTIMED)


def game_from(rules_id, text):
    rules = RULE_SETS[rules_id]
    return Replay(rules, rules.parse_position(text))


def after(rules, position, move):
    return position.after(rules.changes(position, move))


@cache
def forces_win(rules, position, side, plies):
    if outcome := rules.outcome(position):
        return outcome.winner is side
    enough = any if position.turn is side else all
    return plies > 0 and enough(
        forces_win(rules, after(rules, position, move), side, plies - 1)
        for move in rules.legal_moves(position)
    )


def moves_that_win(replay, side, plies):
    rules, position = replay.rules, replay.position
    return {
        move
        for move in replay.legal_moves
        if forces_win(rules, after(rules, position, move), side, plies - 1)
    }


def assert_finds_the_fastest_win(replay, level, plies):
    side = replay.position.turn
    assert not forces_win(replay.rules, replay.position, side, plies - 1)
    winning = moves_that_win(replay, side, plies)
    assert 0 < len(winning) < len(replay.legal_moves) / 3
    assert {choose_move(replay, level, Random(seed)) for seed in range(6)} <= winning


@every_level
@pytest.mark.parametrize(
    ("rules_id", "text", "plies"),
    [
        ("gala", "k8k/10/10/10/10/4K1r3/6K3/5R4/10/10 w", 1),
        ("gala", "10/10/2B4k2/5R4/7RR1/2P1B3P1/10/10/1K2PP2K1/10 w", 1),
        ("gala-holy-centre", "10/4p5/5p4/3k6/3p1k4/10/4p1P3/10/K9/10 b", 1),
        ("murus", "4wt2/w2ww1w1/4Tw2/2wT4/2ww1TT1/wW4W1/T7 w", 1),
        # With catapults, the fastest breakthrough has to survive the reply.
        ("murus-advanced", "4w2w/6t1/1wT5/1ww1WTW1/1w1Tt2T/4w3/2W5 w", 2),
    ],
)
def test_every_level_takes_a_win_in_one(rules_id, text, plies, level):
    assert_finds_the_fastest_win(game_from(rules_id, text), level, plies)


@every_level
@pytest.mark.parametrize(
    ("rules_id", "text"),
    [
        ("gala", "10/10/10/3k6/5k4/6P3/4R1p3/10/10/K8K w"),
        ("gala", "k8k/10/10/10/2r7/10/1K8/10/5P4/4RB4 w"),
        ("gala-holy-centre", "10/10/10/3k6/5k4/6P3/4R1p3/10/10/K8K w"),
        ("murus", "tt4tt/8/8/3T4/t7/8/W3T1TT w"),
        ("murus-advanced", "tt4tt/8/3W4/3T4/8/8/TTw3TT w"),
    ],
)
def test_every_level_stops_a_loss_in_one(rules_id, text, level):
    replay = game_from(rules_id, text)
    losing = moves_that_win(replay, replay.position.turn.other, 2)
    assert len(replay.legal_moves) * 2 / 3 < len(losing) < len(replay.legal_moves)
    assert not {choose_move(replay, level, Random(seed)) for seed in range(10)} & losing


@pytest.mark.parametrize(
    ("rules_id", "text", "plies"),
    [
        ("gala", "10/10/10/2k7/10/4PK4/3KPP4/10/10/10 w", 3),
        ("gala", "4p5/10/2k7/10/10/3K1P4/3B2K3/10/10/10 w", 5),
        ("gala-holy-centre", "10/4p5/5p4/3k2k3/3p6/10/4p1P3/1K8/10/10 b", 3),
        ("gala-holy-centre", "10/10/10/10/4P5/8B1/3KP5/4P1K3/4P5/1k8 w", 5),
        ("murus", "tw1w1w2/1w1wWwtw/3W1TT1/1t1TT3/ww1WW3/1W6/1T6 w", 3),
        ("murus", "ww1w1w2/3wWwtw/2tW1TT1/1t1TT3/wwT5/1W6/1T6 w", 5),
        ("murus-advanced", "2w4w/4Tw2/Wt4wW/wT4cW/4WT2/8/8 w", 3),
        ("murus-advanced", "8/1w4tW/1Wt1Wt2/1Tt2Tt1/W3W3/5W2/5W2 b", 5),
    ],
)
def test_hard_finds_a_forced_win(rules_id, text, plies):
    assert_finds_the_fastest_win(game_from(rules_id, text), UNTIMED["hard"], plies)


@pytest.mark.parametrize("rules_id", ["murus", "murus-advanced"])
def test_a_result_that_is_reported_as_forced_is_forced(rules_id):
    rules, level, claims = RULE_SETS[rules_id], replace(UNTIMED["hard"], positions=150), 0
    for seed in range(3):
        replay, dice = Replay(rules, rules.start()), Random(seed)
        while not replay.outcome:
            choice, turn = think(replay, level, dice), replay.position.turn
            if (plies := (WIN - abs(choice.score)) // PLY) <= 4:
                claims += 1
                assert forces_win(rules, replay.position, turn if choice.score > 0 else turn.other, plies)
            replay.play(str(choice.move))
    assert claims > 6


def test_a_search_that_is_cut_short_does_not_take_one_lost_move_for_a_lost_game():
    replay, level = game_from("murus", "8/1w1w4/1t2t3/3Ww3/2W1WTT1/8/8 b"), replace(UNTIMED["hard"], noise=0)
    for positions in range(CLOCK_INTERVAL, 600, CLOCK_INTERVAL):
        assert think(replay, replace(level, positions=positions), Random(0)).score > -DECISIVE


def test_giving_up_a_king_is_tried_before_a_loss_is_called_forced():
    # Black threatens both to take a king and to enter the centre. White can still stop the second.
    replay = game_from("gala", "10/10/2r4K2/10/2B7/5kk3/4K5/6r3/10/10 w")
    assert not forces_win(replay.rules, replay.position, replay.position.turn.other, 2)
    search = Search(Budget(UNTIMED["hard"], lambda: 0), UNTIMED["hard"].forcing_plies, Margins(), set())
    assert search.score(node_of(replay.rules, replay.position), 0, -INFINITE, INFINITE, 0, 0) > -DECISIVE
