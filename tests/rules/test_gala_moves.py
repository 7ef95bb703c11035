"""Where the piece on one square can go: `*` is a move to an empty square, and brackets are one to a piece."""

import pytest

from tests.support.boards import targets_of

# fmt: off
BOARDS = {
    "a rook captures only beyond a line, after one more step": ("gala", "b2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  p  .  .  . [p] .  .  .  .
        p  R  *  *  *  .  .  .  .  .
        K  *  .  .  .  *  .  .  .  K"""),
    "a rook next to a line turns and slides on": ("gala", "d4", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  p  .  .
        .  .  .  .  .  *  .  .  .  .
        .  .  *  .  *  .  *  .  .  .
        .  .  .  *  p  *  .  .  .  .
        .  p  *  R  *  .  .  .  .  .
        .  .  .  *  . [p] .  .  .  .
        .  .  .  *  .  .  .  .  .  .
        K  .  .  *  .  .  .  .  .  K"""),
    "a rook in the cross slides diagonally and never crosses twice": ("gala", "e2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  *  .  .  *  *  .  .
       [p] *  *  *  .  * [p] .  .  .
        .  .  .  *  R  .  .  .  .  .
        K  *  *  *  .  p  .  .  .  K"""),
    "a rook passes from one arm of the cross to another without crossing": ("gala", "d5", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  *  .  .  .
        .  *  .  .  .  .  *  *  .  .
        *  *  *  .  .  *  *  .  .  .
        .  .  *  .  *  .  .  .  .  .
        .  .  .  R  .  .  .  .  .  .
        *  *  *  *  p  .  .  .  .  .
        .  .  *  .  .  .  .  .  .  .
        .  .  *  .  .  .  .  .  .  .
        K  .  *  .  .  .  .  .  .  K"""),
    "a rook cannot turn on an occupied square": ("gala", "c3", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  . [p] .  .  .  .  .  .  .
        .  .  *  .  .  .  .  .  .  .
        *  *  R  *  P  .  .  .  .  .
        .  .  *  .  .  .  .  .  .  .
        K  .  *  .  .  .  .  .  .  K"""),
    "a bishop next to a line runs the length of the cross": ("gala", "d2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  . [p] .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  p  .  *  *  .  .  .  .
        .  .  .  B  *  .  .  .  .  .
        K  .  *  .  *  *  .  .  .  K"""),
    "a bishop cannot capture with one step out of the cross": ("gala", "e2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  p  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  p  B  * [p] .  .  .
        K  .  .  .  *  .  .  .  .  K"""),
    "a bishop may capture after that step and a turn": ("gala", "e2", """
        k  .  .  .  *  .  .  .  .  k
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        . [p] .  .  *  .  .  .  .  .
        .  .  *  .  *  .  .  *  .  .
        .  .  .  *  B  *  *  .  .  .
        K  .  *  .  *  .  .  *  .  K"""),
    "a bishop deep in a corner gets one step in the cross": ("gala", "b2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  . [p] p  .  .  .  .
        .  .  .  *  *  *  .  .  .  .
        .  .  .  *  *  .  .  .  .  .
        *  .  *  .  .  .  .  .  .  .
        .  B  .  .  .  .  .  .  .  .
        K  .  *  .  .  .  .  .  .  K"""),
    "a middle pawn may double step, and captures once across": ("gala", "b3", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  . [p] .  .  .  .  .  .
        .  .  *  .  .  .  .  .  .  .
        .  P  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn neither captures nor jumps in its corner": ("gala", "c2", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  p  .  .  .  .  .  .
        .  .  P  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn back in its own corner has one direction": ("gala", "h3", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  *  .  .  .
        .  .  .  .  .  .  p  P  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn in the cross goes anywhere, and captures into its own corner": ("gala", "c5", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        . [p] *  *  .  .  .  .  .  .
        .  *  P  *  .  .  .  .  .  .
        .  * [p] *  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn in the enemy's corner captures without crossing": ("gala", "b9", """
       [k] *  *  .  .  .  .  .  .  k
        *  P  *  .  .  .  .  .  .  .
        *  * [p] .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a king captures only across a line": ("gala", "d4", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  * [p][p] .  .  .  .  .
        .  .  *  K  *  .  .  .  .  .
        .  .  p  *  *  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  K"""),
    "a king leaps from the centre to squares empty in the set-up": ("gala", "e5", """
        k  .  .  .  *  *  .  .  .  k
        .  .  .  *  *  *  *  .  .  .
        .  .  *  *  *  *  *  *  .  .
        .  *  *  *  *  *  *  *  *  .
        *  *  *  *  p  *  *  *  *  *
        *  p  *  *  K  *  *  *  *  *
        .  *  * [p] *  *  *  *  *  .
        .  .  *  *  *  *  *  *  .  .
        .  .  .  *  *  *  *  .  .  .
        .  .  .  .  *  *  .  .  .  K"""),
    "a black king leaps too": ("gala-holy-centre", "f6", """
        .  .  .  .  *  *  .  .  .  k
        .  .  .  *  *  *  *  .  .  .
        .  .  *  *  *  *  *  *  .  .
        .  *  *  *  *  *  *  *  *  .
        *  *  *  *  *  k  *  *  *  *
        *  *  *  *  *  *  *  *  *  *
        .  *  *  *  *  *  *  *  *  .
        .  .  P  *  *  *  *  *  .  .
        .  .  .  *  *  *  *  .  .  .
        K  .  .  .  *  *  .  .  .  K"""),
    "a bishop passes through the holy centre": ("gala-holy-centre", "e3", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  p  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  *  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  *  .  *  .  .  *  .  .
        .  .  .  *  B  *  *  .  .  .
        .  .  *  .  *  .  .  *  .  .
        K  *  .  .  *  .  .  .  .  K"""),
    "a rook captures nothing in the holy centre": ("gala-holy-centre", "d4", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  *  .  p  .  *  .  .  .
        .  .  .  *  .  .  .  .  .  .
        *  *  *  R  *  .  .  .  .  .
        .  .  .  *  .  *  .  .  .  .
        .  .  .  *  .  .  .  .  .  .
        K  .  .  *  .  .  .  .  .  K"""),
    "a pawn stays out of an empty holy centre": ("gala-holy-centre", "d5", """
        k  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  *  *  .  .  .  .  .  .
        .  .  *  P  .  .  .  .  .  .
        .  .  *  *  *  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn enters the holy centre while an enemy is in it": ("gala-holy-centre", "d5", """
        .  .  .  .  .  .  .  .  .  k
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  *  *  *  k  .  .  .  .
        .  .  *  P  *  .  .  .  .  .
        .  .  *  *  *  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
    "a pawn stays off the officers' squares": ("gala-holy-centre", "b8", """
        k  .  .  .  .  .  .  .  .  k
        .  p  *  .  .  .  .  .  .  .
        .  P  *  .  .  .  .  .  .  .
        *  *  *  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .  .
        K  .  .  .  .  .  .  .  .  K"""),
}
# fmt: on


@pytest.mark.parametrize("rule", BOARDS)
def test_targets(rule):
    found, marked = targets_of(*BOARDS[rule])
    assert found == marked
