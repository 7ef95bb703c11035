"""The puzzles' solver, against a naive one that shares nothing with it but the rules."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.engine.puzzles import collection, mining
from games.engine.puzzles.finding import LONGEST, puzzles_in_record
from games.engine.puzzles.goals import TakeKing, Win, WinKing
from games.engine.puzzles.likeness import is_near_any
from games.engine.puzzles.proof import holds, prove
from games.engine.puzzles.solver import Allowance, Solver, TooHard
from games.rules import RULE_SETS
from games.rules.position import place_pieces
from games.rules.side import Side
from games.rules.symmetry import images
from tests.support.club.puzzles import MURUS_GAME

GALA, MURUS = RULE_SETS["gala"], RULE_SETS["murus"]


def after(rules, position, move):
    return position.after(rules.changes(position, move))


def is_reached(rules, goal, position, solver):
    if outcome := rules.outcome(position):
        return outcome.winner is solver
    if goal != "king" or position.pieces.count(solver.other.piece("K")) == 2:
        return False
    return not any(rules.outcome(after(rules, position, reply)) for reply in rules.legal_moves(position))


def works(rules, goal, position, move, length):
    then = after(rules, position, move)
    if is_reached(rules, goal, then, position.turn):
        return True
    if length == 1 or rules.outcome(then):
        return False
    return all(
        forces(rules, goal, after(rules, then, reply), length - 1) for reply in rules.legal_moves(then)
    )


def forces(rules, goal, position, length):
    return length > 0 and any(
        works(rules, goal, position, move, length) for move in rules.legal_moves(position)
    )


def check_solution(rules, goal, position, length, solution):
    assert not forces(rules, goal, position, length - 1)  # after a defence, this says that none is tougher
    right = {
        move.text: move for move in rules.legal_moves(position) if works(rules, goal, position, move, length)
    }
    assert right.keys() == solution.keys()
    for text, sequel in solution.items():
        assert (sequel is None) == (length == 1)
        if sequel:
            then = after(rules, position, right[text])
            check_solution(
                rules, goal, rules.play(then, rules.parse_move(then, sequel[0])), length - 1, sequel[1]
            )


def placed(pieces):
    return place_pieces(GALA.grid, pieces)


def solver(goal, rules=GALA):
    return Solver(goal(rules), Allowance(100_000))


@pytest.mark.parametrize(
    ("rules", "goal", "length", "count"),
    [
        ("murus", "win", 1, 10),
        ("murus", "win", 2, 10),
        ("murus", "win", 3, 3),
        ("gala", "king", 1, 5),
        ("gala", "king", 2, 2),
        ("gala", "win", 2, 1),
    ],
)
def test_a_naive_solver_agrees_with_a_sample(rules, goal, length, count):
    alike = [each for each in collection.shipped(rules) if (each.goal, each.length) == (goal, length)]
    for puzzle in Random(1).sample(alike, count):
        assert len(puzzle.solution) == 1
        check_solution(RULE_SETS[rules], goal, puzzle.board, length, puzzle.solution)
        assert holds(puzzle, Allowance(100_000))


@pytest.mark.parametrize(("rules", "fewest"), [("murus", 300), ("gala", 150)])
def test_enough_puzzles_ship_and_none_is_like_another(rules, fewest):
    puzzles = collection.shipped(rules)
    boards = [puzzle.board for puzzle in puzzles]
    assert len(puzzles) >= fewest
    assert Counter(puzzle.length for puzzle in puzzles) == sum(
        (Counter(batch.quotas) for batch in mining.SHIPPED[rules]), Counter()
    )
    assert max(puzzle.length for puzzle in puzzles) == LONGEST[rules]
    assert sum(puzzle.length > 1 for puzzle in puzzles) > 0.8 * len(puzzles)
    assert not any(is_near_any(board, boards[:index]) for index, board in enumerate(boards))


def test_a_mirror_image_and_the_position_a_move_later_are_near():
    board, other = (puzzle.board for puzzle in collection.shipped("murus")[:2])
    later = board
    for _ in Side:
        later = after(MURUS, later, MURUS.legal_moves(later)[0])
    assert all(is_near_any(each, [other, board]) for each in [later, *images(board)])
    assert not is_near_any(board, [other])


def test_a_puzzle_with_a_wrong_length_or_solution_does_not_hold():
    puzzle = next(each for each in collection.shipped("murus") if each.length == 2)
    for change in ({"length": 1}, {"length": 3}, {"solution": dict.fromkeys(puzzle.solution)}):
        assert not holds(replace(puzzle, **change), Allowance(100_000))


@pytest.mark.parametrize(
    ("pieces", "is_won"),
    [
        ("Ka1 Kj1 Pe7 ke8 kj10", True),
        ("Ka1 Kf2 Pe7 ke8 kj10 pf3", False),  # the pawn takes a king back
        ("Ka1 Pe7 ke8 kj10", False),  # one king each is a draw
        ("Ke5 Kg4 ka10 kj10", True),  # to win the game is better still
    ],
)
def test_a_king_is_won_only_if_that_is_no_exchange(pieces, is_won):
    assert solver(WinKing).can_force(placed(pieces), 1) is is_won


def test_it_is_no_puzzle_if_another_move_takes_a_king_in_exchange():
    # The kings on d3 and e4 attack each other, so e7xe8 is an exchange.
    position = placed("Ka1 Kd3 Pe7 ke8 ke4")
    assert [move.text for move in solver(WinKing).right_moves(position, 1)] == ["d3xe4"]
    assert [move.text for move in solver(TakeKing).right_moves(position, 1)] == ["d3xe4", "e7xe8"]
    assert prove(solver(WinKing), position, 1) is None
    assert prove(solver(WinKing), placed("Ka1 Kd3 Pe7 kj10 ke4"), 1).solution == {"d3xe4": None}


def test_a_search_ends_with_its_allowance():
    with pytest.raises(TooHard):
        Solver(Win(MURUS), Allowance(50)).can_force(MURUS.start(), 4)


def test_a_seed_reproduces_its_puzzles():
    first, again, other = (
        list(mining.mine(MURUS, [mining.Batch({1: 1, 2: 1})], seed, games=8)) for seed in (5, 5, 6)
    )
    assert first == again != other
    assert sorted(puzzle.length for puzzle in first) == [1, 2]
    for puzzle in first:
        check_solution(MURUS, "win", puzzle.board, puzzle.length, puzzle.solution)


def test_a_resigned_game_gives_the_puzzle_that_the_loser_saw_coming():
    [puzzle] = puzzles_in_record("murus", MURUS_GAME, None)
    resigned = MURUS_GAME[: -2 * puzzle.length + 1]
    assert puzzles_in_record("murus", resigned, puzzle.board.turn.other) == [puzzle]
    assert puzzles_in_record("murus", resigned, None) == []
