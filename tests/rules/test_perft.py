import pytest

from games.rules import RULE_SETS

KNOWN = {
    "gala": [29, 841, 33_367, 1_314_529],
    "gala-holy-centre": [26, 676, 23_871, 838_558],
    "murus": [20, 400, 6_960, 121_104],
    "murus-advanced": [32, 1_024, 28_416, 788_544],
}


def perft(rules, position, depth):
    moves = rules.legal_moves(position)
    return len(moves) if depth == 1 else sum(perft(rules, rules.play(position, m), depth - 1) for m in moves)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_move_sequences_from_the_setup(rules):
    assert [perft(rules, rules.start(), depth) for depth in (1, 2, 3, 4)] == KNOWN[rules.id]
