import random
import subprocess
import sys
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from games.rules import RULE_SETS, IllegalMove
from games.rules.errors import MalformedPosition, MoveError
from games.rules.murus.board import HEIGHT
from games.rules.position import Position


@st.composite
def reached(draw, ids=tuple(RULE_SETS)):
    rules, dice = RULE_SETS[draw(st.sampled_from(ids))], random.Random(draw(st.integers(0, 10**6)))
    position = rules.start()
    for _ in range(dice.randrange(120 if rules.family == "gala" else 30)):
        if moves := rules.legal_moves(position):
            position = rules.play(position, dice.choice(moves))
    return rules, position


@given(reached())
def test_positions_and_moves_read_back_from_their_text(case):
    rules, position = case
    assert {rules.parse_position(str(position))} == {position}
    moves = rules.legal_moves(position)
    assert len(set(map(str, moves))) == len(moves)
    assert [rules.parse_move(position, str(move)) for move in moves] == moves
    assert bool(moves) == (rules.outcome(position) is None)


@given(reached())
def test_every_route_can_be_typed(case):
    rules, position = case
    for move in rules.legal_moves(position):
        for route in rules.routes(position, move):
            assert move in rules.fitting_moves(position, "-".join(map(rules.grid.name, route)))


@given(reached())
def test_black_has_the_same_game_as_white(case):
    rules, position = case
    last = rules.grid.squares[-1]
    turned = Position(rules.grid, position.pieces[::-1].swapcase(), position.turn.other)
    assert {(last - m.origin, last - m.target, m.takes) for m in rules.legal_moves(turned)} == {
        (m.origin, m.target, m.takes) for m in rules.legal_moves(position)
    }


@given(reached(("murus", "murus-advanced")))
def test_stones_are_lost_only_in_pairs(case):
    rules, position = case
    for move in rules.legal_moves(position):
        stones = [sum(map(HEIGHT.get, each.pieces)) for each in (position, rules.play(position, move))]
        assert stones[0] - stones[1] == 2 * move.takes


@given(reached(), st.integers(0, 39))
def test_every_other_pair_of_squares_is_refused_in_a_sentence(case, pick):
    rules, position = case
    own = [square for square in rules.grid.squares if position.turn.owns(position.pieces[square])]
    origin, reasons = own[pick % len(own)], {}
    for target in rules.grid.squares:
        try:
            rules.fitting_moves(position, f"{rules.grid.name(origin)} {rules.grid.name(target)}")
        except IllegalMove as error:
            reasons[target] = str(error)
    assert set(rules.grid.squares) - set(reasons) == {
        m.target for m in rules.legal_moves(position) if m.origin == origin
    }
    assert all(reason.endswith(".") for reason in reasons.values())
    assert "holy" in rules.id or not any("holy" in r or "variant" in r for r in reasons.values())


@given(st.sampled_from(list(RULE_SETS.values())), st.text() | st.text("abjk0139 -x*./wKTt"))
def test_any_text_is_read_or_refused(rules, text):
    with suppress(MoveError):
        assert rules.parse_move(rules.start(), text) in rules.legal_moves(rules.start())
    with suppress(MalformedPosition):
        assert len(rules.parse_position(text).pieces) == len(rules.grid.squares)


def test_the_rules_import_without_django():
    script = "import sys, games.rules; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
