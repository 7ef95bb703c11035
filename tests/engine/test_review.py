import math
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.engine import LEVELS, choose_move
from games.engine.review import reasons, whole_game
from games.engine.review.gains import FINDERS
from games.engine.review.opinion import for_white, opinion_of
from games.engine.review.reasons import Reason, reason_against
from games.engine.review.tries import fault_of
from games.engine.review.whole_game import review_game
from games.learning.reviews.review_texts import in_words
from games.rules import RULE_SETS
from games.rules.replay import Replay
from games.rules.symmetry import images
from tests.support.short_games import GALA_WIN, MURUS_WIN


def replay_of(rules_id, moves, position=None):
    rules = RULE_SETS[rules_id]
    replay = Replay(rules, rules.parse_position(position or rules.setup))
    for move in moves:
        replay.play(move)
    return replay


def can_force_a_win(rules, position, moves):
    """By brute force on the rules, for the side to move."""
    for move in rules.legal_moves(position):
        after = rules.play(position, move)
        if outcome := rules.outcome(after):
            if outcome.winner is position.turn:
                return True
        elif moves > 1 and all(
            can_force_a_win(rules, rules.play(after, reply), moves - 1) for reply in rules.legal_moves(after)
        ):
            return True
    return False


def test_the_move_that_lost_is_marked_with_a_true_reason_and_a_move_that_holds():
    game, shares = replay_of("murus", MURUS_WIN), []
    review = review_game(game, on_progress=shares.append)
    [mistake] = [each for each in review.mistakes if each.reason.code == "breakthrough"]
    before = game.positions[mistake.ply]
    assert (mistake.played.text, mistake.reason.moves) == ("f7-f5", 2)
    assert [can_force_a_win(game.rules, game.rules.play(before, mistake.played), n) for n in (1, 2)] == [
        False,
        True,
    ]
    assert not can_force_a_win(game.rules, game.rules.play(before, mistake.better), 3)
    assert (len(review.scores), review.scores[-1]) == (14, 1)
    assert abs(review.scores[0]) < 0.3
    assert shares == sorted(shares) and 0.5 <= shares[-1] < 1


def test_a_level_game_of_gala_that_one_move_lost_has_that_one_mark():
    game = replay_of("gala", GALA_WIN[:12])
    start = replay_of("gala", ["d4-e5", "b9xe5"], str(game.positions[12]))
    [mistake] = review_game(start).mistakes
    assert (mistake.ply, mistake.reason) == (0, Reason("loses_king", 1))
    after = start.until(0).after(mistake.better)
    assert after.rules.endangered(after.position, after.position.turn.other) == []


def is_true(reason, before):
    """By replaying its line under the rules alone."""
    line, mover = before.until(len(before.moves)), before.position.turn
    for move in reason.line:
        line.play(move)
    verb, _, what = reason.code.partition("_")
    side = mover if verb == "misses" else mover.other
    start, end = before.position.pieces, line.position.pieces
    shown = [each.pieces for each in line.positions[len(before.moves) :]]

    def gained(*kinds):
        return sum(
            sign * (end.count(who.piece(kind)) - start.count(who.piece(kind)))
            for kind in kinds
            for who, sign in ((side, 1), (side.other, -1))
        )

    if reason.code == "allows_draw":
        return line.outcome.winner is None
    if what in ("king", "piece", "towers"):
        return gained(*{"king": "K", "piece": reason.subject, "towers": "TC"}[what]) > 0
    if what in ("outpost", "king_in_centre", "king_on_cross"):
        square, letter = line.rules.grid.square(reason.subject), side.piece("T" if what == "outpost" else "K")
        return any(one[square] != letter == other[square] for one, other in pairwise(shown))
    return (
        line.outcome.winner is side
        and len(reason.line) <= 2 * reason.moves + (side is not mover)
        and (verb in ("loses", "misses") or line.outcome.reason == reason.code)
    )


@pytest.mark.parametrize(("rules", "kinds"), [("gala", 3), ("murus", 4)])
def test_every_reason_is_true_by_replaying_its_line(rules, kinds, monkeypatch):
    monkeypatch.setattr(reasons, "EFFORT", 100)
    monkeypatch.setattr(reasons, "STUDY", 2000)
    game, dice, codes = replay_of(rules, []), Random(3), set()
    while not game.outcome and len(game.moves) < 60:
        if len(game.moves) % 3 == 2:
            best, move = opinion_of(game, 500), dice.choice(game.legal_moves)
            reason = reason_against(game, move, best, opinion_of(game.after(move), 500))
            if reason.code:
                assert reason.line[0] == (best.move if reason.code.startswith("misses") else move).text
                assert is_true(reason, game), reason
                assert in_words(reason.code, reason.moves, reason.subject)
                codes.add(reason.code)
        game.add(choose_move(game, replace(LEVELS["easy"], seconds=math.inf), dice))
    assert len(codes) >= kinds, codes


def test_every_gain_has_words():
    names = {find.__name__ for finders in FINDERS.values() for find in finders}
    assert all(in_words(f"{verb}_{name}", 2, "d5") for name in names for verb in ("loses", "misses"))


def test_the_engines_own_moves_get_no_mark():
    game = replay_of("murus", [])
    for _ply in range(8):
        game.play(opinion_of(game, 6000).move.text)
    assert review_game(game).mistakes == []


def test_a_try_is_judged_by_its_worth_and_not_by_being_the_engines_choice():
    game = replay_of("gala", GALA_WIN[:12])
    move = lambda text: game.rules.parse_move(game.position, text)
    assert fault_of(game, move("i3-g5"), move("h2-f4")) is None
    assert fault_of(game, move("d4-e5"), move("h2-f4")) == Reason("loses_king", 1)


def test_whoever_has_one_king_is_never_ahead():
    game = replay_of("gala", [], "k8k/10/10/10/10/10/P8P/RP6PB/BRP4PBR/KBRP2PBR1 w")
    assert opinion_of(game, 500).score > 500
    assert for_white(game, 0, opinion_of(game, 500).score) == 0


@pytest.mark.parametrize("plies", [60, 120, 600])
def test_a_long_game_costs_no_more_than_one_of_120_plies(plies):
    game, efforts = replay_of("gala", ["b3-d5"]), []
    game.positions, game.moves = game.positions[:1] * (plies + 1), game.moves * plies

    def run(function, replay, effort, without):
        efforts.append(effort)
        return whole_game.Opinion(0, None)

    review_game(game, run)
    assert sum(efforts[1:]) == min(plies, 120) * whole_game.GLANCE


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ("gala", GALA_WIN),
        ("gala-holy-centre", GALA_WIN[:9]),
        ("murus", MURUS_WIN),
        ("murus-advanced", MURUS_WIN[:9]),
    ],
)
def test_the_images_of_a_position_play_alike(rules, moves):
    game = replay_of(rules, moves)
    for position in game.positions[1:]:
        following = lambda each: {
            frozenset(images(game.rules.play(each, m))) for m in game.rules.legal_moves(each)
        }
        assert len(images(position)) == 4
        assert all(following(image) == following(position) for image in images(position))


def test_a_shortened_replay_goes_on_by_itself():
    game = replay_of("murus", MURUS_WIN)
    other = game.until(12)
    other.play("a1-a3")
    assert (other.outcome, len(game.moves), game.until(13).outcome) == (None, 13, game.outcome)
