"""The trainer of the networks. It runs as plain Python here, since compiling would take longer than the tests."""

from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest

from games.engine.network import PER_POINT, SCALES, UNITS, read_weights
from games.engine.nodes import node_of
from games.engine.scores import DRAW, WIN
from games.rules import RULE_SETS
from games.rules.side import Side
from tests.engine.positions import after, every_rule_set, positions, verdict

MURUS = RULE_SETS["murus"]


@pytest.fixture(scope="module")
def trainer():
    with patch("numba.config.DISABLE_JIT", True):
        names = ("game", "search", "learning", "self_play", "__main__")
        return SimpleNamespace(
            **{name.strip("_"): import_module(f"tools.training.networks.{name}") for name in names}
        )


@every_rule_set
def test_its_moves_and_endings_are_those_of_the_rules(trainer, rules):
    game, states = trainer.learning.new_game(rules), trainer.game
    for position in positions(rules)[::2]:
        side, game.boards[0] = int(position.turn is Side.BLACK), trainer.game.board_of(rules, position)
        standing, count = (
            trainer.search.standing(game, 0, side),
            trainer.search.add_moves(game, 0, side, False),
        )
        if (ended := verdict(rules, position)) is not None:
            assert (
                standing == {WIN: states.WINNING, -WIN: states.LOST, DRAW: states.DRAWN}[ended] or not count
            )
            continue
        assert (standing == states.WINNING) == bool(node_of(rules, position).plies_to_win()), position
        found = set()
        for move in game.moves[0, :count]:
            board = game.boards[0].copy()
            board[move[0:6:2]] = move[1:6:2]
            found.add(bytes(board))
        children = (after(rules, position, move) for move in rules.legal_moves(position))
        assert found == {bytes(trainer.game.board_of(rules, child)) for child in children}, position


@every_rule_set
def test_it_judges_by_the_shipped_weights_as_the_engine_does(trainer, rules):
    learner = trainer.learning.Learner(rules, None, seed=1)
    learner.use(np.array(read_weights(rules), "i2"))
    for position in positions(rules)[::40]:
        trainer.search.begin(learner.game, trainer.game.board_of(rules, position))
        estimate = trainer.search.estimate(learner.game, 0, int(position.turn is Side.BLACK))
        assert int(estimate) * SCALES[rules.family] // PER_POINT == node_of(rules, position).estimate()


def test_a_round_lowers_the_error_and_its_seed_decides_the_file(trainer, monkeypatch, tmp_path):
    for name, value in {"FRESH": 8, "BATCHES": 1, "BATCH": 8}.items():
        monkeypatch.setattr(trainer.learning, name, value)
    plan = trainer.self_play.Plan(positions=1000, depth=1, exploration=0.1, luck=0.1, trace=0.7)
    learner = trainer.learning.Learner(MURUS, plan, seed=1)
    learner.play()
    errors = [learner.learn() for _ in range(12)]
    assert sum(errors[-3:]) < sum(errors[:3])

    trainer.main.train(MURUS, plan._replace(positions=1), 1, tmp_path)
    again = trainer.learning.Learner(MURUS, plan._replace(positions=1), seed=1)
    again.play(), again.learn()
    written = np.loadtxt(tmp_path / "murus.txt")
    assert written.shape == (4 * 56 + 1, UNITS) and (written == again.whole_weights()).all()
