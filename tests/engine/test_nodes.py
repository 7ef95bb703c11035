"""The engine's own move generators, held against the rules."""

import random
from collections import Counter
from functools import cache

import pytest

from games.engine.murus import network
from games.engine.murus.network_node import NetworkNode
from games.engine.node import FORCING
from games.engine.nodes import node_of, simple_node_of
from games.engine.scores import DRAW, WIN
from games.rules import RULE_SETS
from games.rules.position import EMPTY, Position
from games.rules.side import Side
from tests.support.boards import placed

MURUS = RULE_SETS["murus"]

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


def positions(rules):
    dice = random.Random(1)
    return [make(rules, dice) for make in (played, scattered) for _ in range(60)]


def after(rules, position, move):
    return position.after(rules.changes(position, move))


def verdict(rules, position):
    if outcome := rules.outcome(position):
        return {None: DRAW, position.turn: WIN, position.turn.other: -WIN}[outcome.winner]
    return None


def summary(node):
    return node.key, node.verdict(), node.estimate()


@pytest.mark.parametrize(
    ("rules", "node_of"),
    [*((rules, node_of) for rules in RULE_SETS.values()), (MURUS, simple_node_of)],
    ids=[*RULE_SETS, "murus-simple"],
)
def test_steps_lead_where_the_legal_moves_do(rules, node_of):
    for position in positions(rules):
        node = node_of(rules, position)
        assert node.verdict() == verdict(rules, position), position
        if moves := rules.legal_moves(position):
            steps = [*node.forcing_steps(), *node.calm_steps()]
            assert Counter((step.takes, summary(node.after(step))) for step in steps) == Counter(
                (move.takes, summary(node_of(rules, after(rules, position, move)))) for move in moves
            ), position


@every_rule_set
def test_keys_tell_positions_apart(rules):
    distinct = {Position(rules.grid, each.pieces, side) for each in positions(rules) for side in Side}
    assert len({node_of(rules, position).key for position in distinct}) == len(distinct)


@pytest.mark.parametrize("rules_id", ["gala", "gala-holy-centre", "murus"])
def test_a_win_at_once_is_claimed_exactly_where_there_is_one(rules_id):
    rules, claims = RULE_SETS[rules_id], 0
    for position in positions(rules):
        if moves := rules.legal_moves(position):
            outcomes = filter(None, (rules.outcome(after(rules, position, move)) for move in moves))
            wins = any(each.winner is position.turn and each.reason != "blockade" for each in outcomes)
            assert node_of(rules, position).wins_at_once() == wins, position
            claims += wins
    assert claims > 5


@every_rule_set
def test_the_estimate_favours_neither_colour(rules):
    for position in positions(rules):
        turned = Position(rules.grid, position.pieces[::-1].swapcase(), position.turn.other)
        assert node_of(rules, turned).estimate() == node_of(rules, position).estimate(), position


def test_a_gala_player_without_a_move_draws():
    rules, position = placed("gala", "Ka1 pa2 pb1 pb2 ka10 kj10")
    assert rules.outcome(position).reason == "stalemate"
    assert node_of(rules, position).verdict() == DRAW


@every_rule_set
def test_answers_hold_every_move_that_ends_a_danger(rules):
    dangers = 0
    for position in positions(rules):
        node = node_of(rules, position)
        if node.verdict() is None and node.in_danger() and not node.wins_at_once():
            dangers += 1
            answered = {node.after(step).key for step in node.answers()}
            assert answered, position
            conceded = {node.after(step).key for step in node.concessions()}
            for move in rules.legal_moves(position):
                child = after(rules, position, move)
                if node_of(rules, child).key not in answered:
                    assert node_of(rules, child).wins_at_once() or rules.endangered(child, position.turn), (
                        position
                    )
                    assert node_of(rules, child).wins_at_once() or node_of(rules, child).key in conceded, (
                        position
                    )
    assert dangers


@cache
def network_positions():
    """Every position of some random games."""
    dice, found = random.Random(2), []
    for _ in range(60):
        position = MURUS.start()
        while moves := MURUS.legal_moves(position):
            found.append(position)
            position = after(MURUS, position, dice.choice(moves))
    return found


def test_the_packed_network_equals_its_plain_arithmetic():
    *rows, biases = network.read_weights()
    for position in network_positions()[::50]:
        pieces = position.pieces if position.turn is Side.WHITE else position.pieces[::-1].swapcase()
        total = 0
        for mirror in (0, 7):
            inputs = [
                56 * "WTwt".index(piece) + (at ^ mirror) for at, piece in enumerate(pieces) if piece != EMPTY
            ]
            sums = [
                max(0, sum(column)) for column in zip(biases, *(rows[each] for each in inputs), strict=True)
            ]
            total += sum(sums[: network.UNITS // 2]) - sum(sums[network.UNITS // 2 :])
        assert node_of(MURUS, position).estimate() == total // network.PER_POINT, position


def test_no_sum_of_the_network_can_overflow_its_lane():
    assert max(sum(map(abs, column)) for column in zip(*network.read_weights(), strict=True)) < network.ZERO


def test_the_network_judges_only_equal_numbers_of_stones():
    assert isinstance(node_of(MURUS, MURUS.start()), NetworkNode)
    assert node_of(MURUS, MURUS.parse_position("tttwwttt/8/8/8/8/8/TTTTTTTT w")).estimate() > 100


def test_prospects_are_the_estimates_of_every_move_that_does_not_lose_at_once():
    threats = dangers = 0
    for position in network_positions():
        node = node_of(MURUS, position)
        assert node.in_danger() == simple_node_of(MURUS, position).in_danger(), position
        if node.wins_at_once():
            continue
        prospects = {step: prospect for prospect, step in node.prospects()}
        assert prospects and list(prospects.values()) == sorted(prospects.values(), reverse=True)
        for step in [*node.forcing_steps(), *node.calm_steps()]:
            child = node.after(step)
            if step not in prospects:
                dangers += 1
                assert child.wins_at_once(), position
            elif prospects[step] == FORCING:
                threats += 1
                assert child.in_danger(), position
            else:
                assert prospects[step] == -child.estimate(), position
    assert threats > 10 and dangers > 10
