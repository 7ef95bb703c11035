"""Where the piece on one square can go: `*` is a move to an empty square, and brackets are one to a piece."""

import pytest

from tests.support.boards import targets_of

# fmt: off
BOARDS = {
    "a tower lands two squares away, on nothing or on walls of its own": ("murus", "d3", """
        t  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  *  .  *  .  *  .  .
        .  .  .  W  .  .  .  .
        .  T  .  T  . [W] .  .
        .  . [w] .  .  .  .  .
        .  .  .  *  .  *  .  ."""),
    "a sacrifice takes an adjacent wall and never a tower": ("murus", "d3", """
        t  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  w  .  .  .  .
        .  .  t  . [w] .  .  .
        .  *  .  T  .  *  .  .
        .  .  .  .  .  .  .  .
        .  *  .  *  .  *  .  ."""),
    "the edge stops a tower": ("murus", "b1", """
        t  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  *  .  *  .  .  .  .
        .  .  .  .  .  .  .  .
        .  T  .  *  .  .  .  ."""),
    "a wall never moves": ("murus", "d3", """
        t  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  W  .  .  .  .
        .  .  .  .  .  .  .  .
        T  .  .  .  .  .  .  ."""),
    "a tower may land on a tower where there are catapults": ("murus-advanced", "d3", """
        t  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .
        .  .  .  *  .  *  .  .
        .  .  t  T  .  .  .  .
        .  . [c] T  .  C  .  .
        .  .  .  .  .  .  .  .
        .  *  .  *  .  *  .  ."""),
    "a catapult throws over anything, but not onto its own": ("murus-advanced", "d3", """
        t  .  .  .  .  .  .  .
        *  .  .  *  .  .  *  .
        .  *  . [t] . [c] .  .
        .  .  .  w  .  .  .  .
        *  W  .  C  .  *  *  .
        .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  ."""),
    "a black catapult throws down the board": ("murus-advanced", "e6", """
        .  .  .  .  .  .  .  .
        .  *  *  .  c  .  *  *
        .  .  .  .  .  .  .  .
        .  .  *  . [T] .  *  .
        .  *  .  .  *  .  .  *
        .  .  .  .  .  .  .  .
        T  .  .  .  .  .  .  ."""),
}
# fmt: on


@pytest.mark.parametrize("rule", BOARDS)
def test_targets(rule):
    found, marked = targets_of(*BOARDS[rule])
    assert found == marked
