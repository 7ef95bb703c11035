"""An arbiter enters a game that was played on a real board."""

from datetime import timedelta

import pytest

from games.play.arbitration.audit import find_mismatch
from games.play.models import Game
from tests.support.club.rulings import rule, try_ruling
from tests.support.people import Person, play, refusal, start_game, work
from tests.support.short_games import MURUS_WIN
from tests.support.web.forms import drawn_form

RECORD = "Club night\n\n" + ", ".join(MURUS_WIN).upper()


@pytest.fixture
def olga(clock, db):
    return Person("olga", operator=True)


def is_sound(game):
    game = Game.objects.get(pk=game)
    return not find_mismatch(game, list(game.moves.values_list("ply", "text", "position")))


def test_with_its_moves_it_is_a_whole_rated_game_that_cannot_be_reopened(olga, ann, bob):
    game = start_game(ann, bob, rules="murus", rated=True)
    play(game, ann, bob, MURUS_WIN[:1])
    drawn_form(olga.browser, f"/games/{game}/rulings", "Set the result")(
        result="1-0", reason="Wood", record=RECORD
    )
    state = ann.see(game)
    assert (state["moves"], len(state["move_times"]), state["result"]) == (MURUS_WIN, 13, "1-0")
    assert state["ratings"]["white"]["change"] > 0 and is_sound(game)
    assert "olga entered the moves" in bob.inbox()[-1].body
    assert refusal(try_ruling(olga, game, "reopen")) == (409, "not_allowed")


def test_a_slip_can_be_mended_and_its_review_goes_with_it(olga, ann, bob):
    game = start_game(ann, bob, rules="murus")
    play(game, ann, bob, "d1-d3")
    rule(olga, game, "set_result", result="1-0", record="d1-d3 a7-a5 b1-b3")
    ann.api.post(f"/games/{game}/review")
    assert ann.api.get(f"/games/{game}/review").status_code == 200
    rule(olga, game, "set_result", result="1-0", record="d1-d3 b7-b5 b1-d3")
    assert ann.see(game)["moves"] == ["d1-d3", "b7-b5", "b1-d3"] and is_sound(game)
    assert ann.api.get(f"/games/{game}/review").status_code == 404
    assert try_ruling(olga, game, "set_result", result="1-0", record="a1-a3 b7-b5").status_code == 422


@pytest.mark.parametrize("first", ["result", "timeout"])
def test_the_moves_can_follow_later(clock, olga, ann, bob, first):
    game = start_game(ann, bob, rules="murus", rated=True, vacation=False)
    if first == "result":
        rule(olga, game, "set_result", result="1-0")
    work(), clock.shift(timedelta(days=4)), work()
    assert ann.see(game)["status"] != "active"
    assert rule(olga, game, "set_result", result="1-0", record=RECORD)["plies_entered"] == 13
    ann.browser.get("/"), work()
    assert is_sound(game) and ann.player.ratings.get().games == 1


@pytest.mark.parametrize(
    ("record", "result", "reason"),
    [
        ("a1-a3 a7-a5", "1-0", "must begin with"),
        (RECORD, "0-1", "end the game with 1-0"),
        ("1. d1-d3 a7-a5 0-1", "1-0", "end the game with 0-1"),
        ("d1-d3 a7-a6", "1-0", "Move 1 for Black"),
        ('[Variant "gala"]\n1. b3-d5', "1-0", "this one game"),
    ],
)
def test_a_record_that_does_not_fit_changes_nothing(olga, ann, bob, record, result, reason):
    game = start_game(ann, bob, rules="murus")
    before = play(game, ann, bob, MURUS_WIN[:1])
    answer = try_ruling(olga, game, "set_result", result=result, record=record)
    assert (answer.status_code, ann.see(game)) == (422, before) and reason in answer.json()["detail"]
