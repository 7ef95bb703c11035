"""The engine's own move generators, held against the rules."""

from collections import Counter

import pytest

from games.engine import network
from games.engine.node import FORCING
from games.engine.nodes import node_of, simple_node_of
from games.engine.scores import DRAW, INFINITE
from games.rules import RULE_SETS
from games.rules.position import EMPTY, Position
from games.rules.side import Side
from tests.engine.positions import after, every_rule_set, positions, verdict
from tests.support.boards import placed


def summary(node):
    return node.key, node.verdict(), node.estimate()


@every_rule_set
@pytest.mark.parametrize("node_of", [node_of, simple_node_of])
def test_steps_lead_where_the_legal_moves_do_unless_they_lose_at_once(rules, node_of):
    for position in positions(rules):
        node = node_of(rules, position)
        assert node.verdict() == verdict(rules, position), position
        if (moves := rules.legal_moves(position)) and not node.plies_to_win():
            children = [(move.takes, node_of(rules, after(rules, position, move))) for move in moves]
            expected = Counter((takes, summary(child)) for takes, child in children)
            found = Counter((step.takes, summary(node.after(step))) for _, step in node.prospects())
            assert found and found <= expected and (node.in_danger() or found == expected), position
            for takes, child in children:
                assert (takes, summary(child)) in found or is_won(child), position
            assert all(
                (step.takes, summary(node.after(step))) in expected for step in node.forcing_steps(-INFINITE)
            )


def is_won(node):
    return node.plies_to_win() or (node.verdict() or 0) > 0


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
            assert node_of(rules, position).plies_to_win() == wins, position
            claims += wins
    assert claims > 5


def test_with_catapults_a_win_is_claimed_exactly_where_a_breakthrough_survives_every_reply():
    rules, claims = RULE_SETS["murus-advanced"], 0

    def survives(child, side):
        replies = [after(rules, child, reply) for reply in rules.legal_moves(child)]
        return all(
            (end := rules.outcome(each)) and (end.winner, end.reason) == (side, "breakthrough")
            for each in replies
        )

    for position in positions(rules):
        children = [after(rules, position, move) for move in rules.legal_moves(position)]
        if children and not any(map(rules.outcome, children)):
            wins = any(survives(child, position.turn) for child in children)
            assert node_of(rules, position).plies_to_win() == 2 * wins, position
            claims += wins
    assert claims > 5


@every_rule_set
@pytest.mark.parametrize("node_of", [node_of, simple_node_of])
def test_the_estimate_favours_neither_colour(rules, node_of):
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
        if node.verdict() is None and node.in_danger() and not node.plies_to_win():
            dangers += 1
            answered = {node.after(step).key for step in node.answers()}
            assert answered, position
            conceded = {node.after(step).key for step in node.concessions()}
            for move in rules.legal_moves(position):
                child = after(rules, position, move)
                if (next_node := node_of(rules, child)).key not in answered and not is_won(next_node):
                    assert rules.endangered(child, position.turn) and next_node.key in conceded, position
    assert dangers


@every_rule_set
def test_the_packed_network_equals_its_plain_arithmetic(rules):
    *rows, biases = network.read_weights(rules)
    letters, files, squares = "".join(rules.piece_names), rules.grid.files, len(rules.grid.squares)
    for position in positions(rules)[::8]:
        pieces = position.pieces if position.turn is Side.WHITE else position.pieces[::-1].swapcase()
        mirrored = "".join(pieces[first : first + files][::-1] for first in range(0, squares, files))
        total = 0
        for image in (pieces, mirrored):
            inputs = [
                squares * (letters + letters.lower()).index(piece) + at
                for at, piece in enumerate(image)
                if piece != EMPTY
            ]
            sums = [
                max(0, sum(column)) for column in zip(biases, *(rows[each] for each in inputs), strict=True)
            ]
            total += sum(sums[: network.UNITS // 2]) - sum(sums[network.UNITS // 2 :])
        assert (
            node_of(rules, position).estimate() == total * network.SCALES[rules.family] // network.PER_POINT
        ), position


@every_rule_set
def test_no_sum_of_the_network_can_overflow_its_lane(rules):
    *rows, biases = network.read_weights(rules)
    for bias, column in zip(biases, zip(*rows, strict=True), strict=True):
        most = abs(bias) + sum(sorted(map(abs, column))[-len(rules.grid.squares) :])
        assert most * network.SCALES[rules.family] < network.ZERO


@pytest.mark.parametrize(
    ("rules_id", "text"),
    [
        ("murus", "tttwwttt/8/8/8/8/8/TTTTTTTT"),
        ("murus-advanced", "tttwwttt/8/8/8/8/8/TTTTTTTT"),
        ("gala", "k1bp2p1bk/1bp4prb/bp6pr/p8p/10/10/P8P/RP6PB/BRP4PBR/KBRP2PBRK"),
        ("gala-holy-centre", "k1bp2p1bk/1bp4prb/bp6pr/p8p/10/10/P8P/RP6PB/BRP4PBR/KBRP2PBRK"),
    ],
)
def test_the_network_knows_that_a_handicap_hurts(rules_id, text):
    rules = RULE_SETS[rules_id]
    white, black = (node_of(rules, rules.parse_position(f"{text} {turn}")).estimate() for turn in "wb")
    assert white > 25 and black < -25


@every_rule_set
def test_prospects_are_the_estimates_after_each_move_or_mark_it_for_searching(rules):
    forcing = exact = 0
    for position in positions(rules):
        node = node_of(rules, position)
        if node.verdict() is not None or node.plies_to_win():
            continue
        prospects = list(node.prospects())
        assert [each for each, _ in prospects] == sorted((each for each, _ in prospects), reverse=True)
        for prospect, step in prospects:
            child = node.after(step)
            if prospect == FORCING:
                forcing += 1
                assert step.takes or child.in_danger() or rules.family == "gala", position
            elif prospect == -child.estimate():
                exact += 1
            else:
                # In Gala, a move that gives something up is marked down.
                assert rules.family == "gala" and prospect <= node.estimate(), position
    assert forcing and exact > 500
