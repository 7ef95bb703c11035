"""The public Python API: `Board`, `best_move` and the PettingZoo environment."""

import copy
import pickle
import random
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from pettingzoo.test import api_test, render_test, seed_test

from games.engine import best_move
from games.rules import RULE_SETS, AmbiguousMove, Board, IllegalMove, MalformedMove
from games.rules.pettingzoo import env
from tests.support.service import ROOT
from tests.support.short_games import GALA_WIN, MURUS_WIN

THERE_AND_BACK = "b3-d5 a7-b6 d5-d6 b6-b5 d6-d5 b5-b6 d5-d6 b6-b5 d6-d5 b5-b6".split()
TWO_WAYS = "t7/8/8/3c4/3T4/8/T7 w"


def after(rules, moves, **options):
    board = Board(rules, **options)
    for move in moves:
        board.push(move)
    return board


def state_of(board):
    return board.position, board.moves, board.legal_moves, board.outcome, board.replay.quiet_plies


def test_a_third_repetition_is_a_draw_which_pop_undoes():
    board = after("gala", THERE_AND_BACK)
    assert (board.outcome.result, board.outcome.reason, board.legal_moves) == ("1/2-1/2", "repetition", [])
    with pytest.raises(IllegalMove, match="over"):
        board.push("d5-d6")
    last = board.pop()
    assert board.outcome is None
    board.push(last)
    assert board.outcome.reason == "repetition"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_pop_goes_back_through_every_state_and_a_record_reads_back(rules):
    board, dice, states = Board(rules), random.Random(1), []
    while board.legal_moves and len(states) < 150:
        states.append(state_of(board))
        board.push(dice.choice(board.legal_moves))
    for other in (Board.from_pgn(board.pgn()), copy.copy(board), pickle.loads(pickle.dumps(board))):
        assert (other.rules.id, state_of(other)) == (rules, state_of(board))
        other.pop()
    for state in reversed(states):
        board.pop()
        assert state_of(board) == state
    with pytest.raises(IndexError):
        board.pop()


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("hello", MalformedMove),
        ("d3-d7", IllegalMove),
        ("d3-d4", AmbiguousMove),
        (Board("murus").legal_moves[-1], IllegalMove),
    ],
)
def test_a_refused_move_leaves_the_board_as_it_was(move, error):
    board = Board("murus-advanced", position=TWO_WAYS)
    before = state_of(board)
    with pytest.raises(error):
        board.push(move)
    assert state_of(board) == before


def test_a_record_keeps_its_start_and_its_result():
    board = after("murus", ["a7-a5"], position="tttttttt/8/8/8/3W4/3W4/TTT1TTTT b")
    assert "1... a7-a5" in board.pgn() and Board.from_pgn(board.pgn()).position == board.position
    assert '[Result "1-0"]' in after("gala", GALA_WIN).pgn()
    assert Board.from_pgn(" ".join(MURUS_WIN), "murus").outcome.winner == "white"


@pytest.mark.parametrize("arguments", [["chess"], ["gala", ""], ["murus", "8/8 w"]])
def test_a_bad_board_is_a_value_error(arguments):
    with pytest.raises(ValueError, match=r"Choose from|position|ranks"):
        Board(*arguments)


def test_a_board_shows_itself():
    board = after("gala", ["b3-d5"])
    assert ElementTree.fromstring(board._repr_svg_()).get("aria-label") == str(board.position)
    assert "k r b p" in str(board)


def test_best_move_wins_and_leaves_the_board_alone():
    board = after("gala", GALA_WIN[:-1])
    before, move = state_of(board), best_move(board, seconds=5)
    assert state_of(board) == before
    board.push(move)
    assert board.outcome.result == "1-0"
    with pytest.raises(ValueError, match="over"):
        best_move(board)


def test_the_library_imports_no_django_and_the_rules_nothing_from_outside():
    script = """
import sys
before = set(sys.modules)
from games.engine import best_move
from games.rules import Board
best_move(Board("murus"), 0.01), str(Board()), Board()._repr_svg_()
assert {name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names == {"games"}
from games.rules.pettingzoo import env
game = env(render_mode="rgb_array")
game.reset(), game.render()
assert "django" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.filterwarnings(
    "ignore::UserWarning"
)  # of a mask beside the observation, which its own games have too
@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_environment_passes_pettingzoo_s_own_tests(rules):
    api_test(env(rules=rules), num_cycles=300)
    seed_test(lambda: env(rules=rules), num_cycles=100)
    render_test(lambda render_mode: env(rules=rules, render_mode=render_mode))


@pytest.mark.parametrize(
    ("rules", "actions", "shape"),
    [("gala", 10_000, (10, 10, 11)), ("murus", 3136, (7, 8, 7)), ("murus-advanced", 6272, (7, 8, 9))],
)
def test_the_spaces_are_the_documented_ones_and_each_legal_move_has_its_own_action(rules, actions, shape):
    game, dice = env(rules=rules), random.Random(2)
    game.reset()
    assert (game.action_space("white").n, game.last()[0]["observation"].shape) == (actions, shape)
    board = game.unwrapped.board
    while board.legal_moves:
        legal = list(game.last()[0]["action_mask"].nonzero()[0])
        assert set(map(game.unwrapped.move_of, legal)) == set(board.legal_moves)
        assert not game.observe(board.turn.other)["action_mask"].any()
        game.step(dice.choice(legal))


def test_the_two_attacks_on_a_catapult_are_two_actions():
    game = env(rules="murus-advanced", position=TWO_WAYS)
    game.reset()
    assert [game.unwrapped.action_of(move) for move in ("d3xd4", "d3*d4")] == [
        19 * 56 + 27,
        56 * 56 + 19 * 56 + 27,
    ]


def test_the_planes_and_the_rewards():
    game = env(rules="gala")
    game.reset()
    for move in THERE_AND_BACK[:7]:
        game.step(game.unwrapped.action_of(move))
    planes = game.last()[0]["observation"]
    assert list(planes[0, 0]) == pytest.approx([1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 7 / 200])
    assert list(planes[4, 1, :8]) == [0, 0, 0, 0, 0, 0, 0, 0] and planes[5, 1, 7] == 1
    game.reset()
    for move in GALA_WIN:
        game.step(game.unwrapped.action_of(move))
    assert (game.rewards, game.infos["black"]) == ({"white": 1, "black": -1}, {"reason": "kings_in_centre"})
