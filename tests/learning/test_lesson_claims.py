"""What each lesson says is proved here from the plain rules, without the goals that judge a try."""

import re
from dataclasses import replace

import pytest

from games.learning.lessons.courses import COURSES, LESSONS
from games.learning.lessons.lesson import MAX_STEPS, Attempt
from games.rules.errors import IllegalMove
from games.rules.gala.board import CROSS
from games.rules.side import Side

every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def following(rules, position):
    return [position.after(rules.changes(position, move)) for move in rules.legal_moves(position)]


def won(rules, position, side):
    outcome = rules.outcome(position)
    return bool(outcome) and outcome.winner is side


def forces(rules, position, reached, moves):
    """Whether the side to move gets there in so many moves, whatever the other does."""
    return any(holds(rules, after, reached, moves - 1) for after in following(rules, position))


def holds(rules, position, reached, moves):
    if reached(position):
        return True
    replies = following(rules, position) if moves else []
    return bool(replies) and all(forces(rules, reply, reached, moves) for reply in replies)


def wins_in(moves):
    return lambda rules, move, after: holds(rules, after, lambda p: won(rules, p, Side.WHITE), moves - 1)


def survives(moves):
    return lambda rules, move, after: not forces(rules, after, lambda p: won(rules, p, Side.BLACK), moves)


def takes_king_in(moves):
    return lambda rules, move, after: holds(rules, after, lambda p: p.pieces.count("k") < 2, moves - 1)


def keeps_kings(rules, move, after):
    return not forces(rules, after, lambda p: p.pieces.count("K") < 2, 1)


def attacks_king(rules, move, after):
    return forces(rules, replace(after, turn=Side.WHITE), lambda p: p.pieces.count("k") < 2, 1)


def one_of(texts):
    return lambda rules, move, after: move.text in texts.split()


def captures(rules, move, after):
    return move.takes > 0


def has_towers(count):
    return lambda rules, move, after: after.pieces.count("T") == count


# For each step: what its task says, and how many moves do that.
CLAIMS = {
    "gala-lines": [(lambda rules, move, after: move.target in CROSS, 21)],
    "gala-pawn": [(one_of("b3-d5"), 1), (captures, 1)],
    "gala-king": [(captures, 1)],
    "gala-rook": [(one_of("b2xf3"), 1), (one_of("f3xj4"), 1)],
    "gala-bishop": [(one_of("b1xf4"), 1), (one_of("f4xi2"), 1)],
    "gala-captures": [(captures, 1)],
    "gala-attack": [(attacks_king, 3), (takes_king_in(1), 1)],
    "gala-defend": [(keeps_kings, 5)],
    "gala-leap": [(keeps_kings, 45)],
    "gala-centre": [(one_of("h3-g4"), 1), (wins_in(1), 1)],
    "gala-one-king": [(survives(1), 1)],
    "gala-fork": [(takes_king_in(2), 1), (takes_king_in(1), 1)],
    "murus-distribute": [(one_of("b1-d3 d1-d3 f1-d3"), 3)],
    "murus-tower": [(has_towers(7), 4)],
    "murus-two-towers": [(has_towers(5), 1)],
    "murus-blocked": [(lambda rules, move, after: rules.grid.rank(move.target) == 4, 1)],
    "murus-sacrifice": [(captures, 1)],
    "murus-breakthrough": [(wins_in(1), 1)],
    "murus-defend": [(survives(1), 1)],
    "murus-stalemate": [(wins_in(1), 1)],
    "murus-double-threat": [(wins_in(2), 1), (wins_in(1), 1)],
    "murus-foresee": [(survives(2), 5)],
}

ENDINGS = {
    "gala-centre": "kings_in_centre",
    "gala-one-king": "one_king_each",
    "murus-breakthrough": "breakthrough",
    "murus-stalemate": "blockade",
    "murus-double-threat": "breakthrough",
}


def attempt_after(lesson, moves):
    attempt = Attempt(lesson)
    for move in moves:
        assert attempt.play(move) is None
    return attempt


def every_way(lesson, moves=()):
    attempt = attempt_after(lesson, moves)
    yield attempt
    for move in () if attempt.is_solved else attempt.answers():
        yield from every_way(lesson, (*moves, move))


@every_lesson
def test_exactly_the_moves_that_do_the_task_are_accepted(lesson):
    rules = lesson.rules
    assert len(CLAIMS[lesson.id]) == len(lesson.steps) <= MAX_STEPS
    for attempt in every_way(lesson):
        position, outcome = attempt.replay.position, attempt.replay.outcome
        if attempt.is_solved:
            assert (outcome and outcome.reason) == ENDINGS.get(lesson.id)
            assert rules.endangered(position, Side.WHITE) == []
            continue
        claim, count = CLAIMS[lesson.id][len(attempt.moves)]
        right = {
            move for move in rules.legal_moves(position) if claim(rules, move, rules.play(position, move))
        }
        assert position.turn is Side.WHITE
        assert (set(attempt.answers()), len(right)) == (right, count)
        assert set(attempt.step.marked.split()) <= set(map(rules.grid.name, rules.grid.squares))


@every_lesson
def test_what_is_said_of_a_wrong_move_is_true(lesson):
    rules = lesson.rules
    black_won = lambda position: won(rules, position, Side.BLACK)
    for attempt in (each for each in every_way(lesson) if not each.is_solved):
        position = attempt.replay.position
        for move in set(rules.legal_moves(position)) - set(attempt.answers()):
            miss = attempt.play(move)
            assert (bool(miss.reason), attempt.replay.position) == (True, position)
            if miss.reply:
                then = rules.play(rules.play(position, move), miss.reply)
                proofs = {
                    "and wins": black_won(then),
                    "captures your king": then.pieces.count("K") < position.pieces.count("K"),
                    "whatever you do": "whatever" in miss.reason and holds(rules, then, black_won, 1),
                    "stops it": not rules.endangered(then, Side.BLACK),
                    "can still move": not rules.outcome(rules.play(position, move)),
                }
                assert [is_true for words, is_true in proofs.items() if words in miss.reason] == [True]


@pytest.mark.parametrize(
    ("lesson", "move", "rule"),
    [
        ("gala-king", "d3xc2", "only with a step that crosses"),
        ("gala-captures", "c3xa3", "rook captures only after crossing"),
        ("gala-captures", "f2xf8", "bishop captures only after crossing"),
        ("gala-captures", "f2xg2", "single straight step"),
        ("gala-leap", "e5xd5", "only with a step that crosses"),
        ("murus-blocked", "d3-b5", "blocked on c4"),
        ("murus-blocked", "d3-d5", "blocked on d5"),
        ("murus-sacrifice", "d3xc4", "never from a tower"),
        ("murus-breakthrough", "d5-b7", "blocked on c6"),
        ("murus-breakthrough", "d5-d7", "blocked on d7"),
    ],
)
def test_each_bait_breaks_the_rule_that_its_lesson_teaches(lesson, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        LESSONS[lesson].start().play(move)


def test_no_step_saves_the_king_that_must_leap():
    attempt = Attempt(LESSONS["gala-leap"])
    assert all(
        len(attempt.replay.rules.grid.line(move.origin, move.target)) != 1 for move in attempt.answers()
    )


@pytest.mark.parametrize(
    ("lesson", "moves", "ways"),
    [("murus-defend", "", 1), ("murus-foresee", "e5-e3", 2), ("gala-one-king", "", 1)],
)
def test_black_threatens_what_the_lesson_says(lesson, moves, ways):
    rules, position = LESSONS[lesson].rules, replace(LESSONS[lesson].start().position, turn=Side.BLACK)
    for text in moves.split():
        position = replace(rules.play(position, rules.parse_move(position, text)), turn=Side.BLACK)
    assert sum(won(rules, after, Side.BLACK) for after in following(rules, position)) == ways


def test_ids_are_unique_and_name_their_game():
    assert len(LESSONS) == sum(map(len, COURSES.values()))
    assert all(re.fullmatch(f"{game}-[a-z-]+", each.id) for game in COURSES for each in COURSES[game])
