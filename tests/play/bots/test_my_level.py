from datetime import timedelta
from random import Random

import pytest

from games import engine
from games.play.bots import my_level
from games.play.models import Game
from tests.support.people import work
from tests.support.web.forms import drawn_form

STEPS = len(engine.STEPS)


@pytest.mark.parametrize(
    ("results", "step"),
    [("", 1), ("W", 3), ("WW", 5), ("WWL", 4), ("WWLW", 5), ("LLL", 0), ("LLLW", 1), ("W" * 30, STEPS - 1)],
)
def test_the_staircase(results, step):
    assert my_level.step_after([each == "W" for each in results], STEPS) == step


@pytest.mark.parametrize("strength", [1, 4.5, STEPS - 2])
def test_a_player_of_any_strength_comes_to_win_about_half(strength):
    dice, wins = Random(1), []
    for _ in range(60):
        wins.append(dice.random() < 1 / (1 + 2.5 ** (my_level.step_after(wins, STEPS) - strength)))
    assert 20 <= sum(wins[10:]) <= 30


@pytest.fixture
def step_of(monkeypatch):
    """Starts a game, and gives the step at which the computer opens it."""
    levels, choose = [], engine.choose_move
    monkeypatch.setattr(engine, "choose_move", lambda *given: levels.append(given[1]) or choose(*given))

    def start(person, rules="murus"):
        person.api.post("/challenges", rules=rules, opponent="bot-my-level", side="black")
        work()
        return engine.STEPS.index(levels.pop())

    return start


def finished(person, clock, side="white", **fields):
    made = person.api.post("/challenges", rules="murus", opponent="bot-my-level", side=side).json()
    clock.shift(timedelta(minutes=1))
    assert person.api.post(f"/games/{made['game']}/resign").status_code == 200
    Game.objects.filter(pk=made["game"]).update(**{"status": "finished", "ply": 20, "result": "1-0"} | fields)


def test_it_follows_one_player_s_results_in_one_rule_set(clock, ann, bob, step_of):
    finished(ann, clock)
    finished(ann, clock, "black", result="0-1")
    assert (step_of(ann), step_of(ann, "gala"), step_of(bob)) == (5, 1, 1)
    finished(ann, clock, "black")
    assert step_of(ann) == 4


@pytest.mark.parametrize(
    "fields",
    [{"result": "1/2-1/2"}, {"ply": 5}, {"status": "aborted"}, {"start_position": "tt6/8/8/8/8/8/TTTT4 w"}],
)
def test_these_games_do_not_count(clock, ann, step_of, fields):
    finished(ann, clock, **fields)
    assert step_of(ann) == my_level.FIRST_STEP


def test_it_does_not_change_during_a_game(clock, ann):
    game = Game.objects.get(
        pk=ann.api.post("/challenges", rules="murus", opponent="bot-my-level", side="white").json()["game"]
    )
    finished(ann, clock)
    assert my_level.step_in(game, game.black, STEPS) == my_level.FIRST_STEP


def test_a_visitor_is_offered_it_first(db, client):
    assert 'class="primary" name="level" value="my-level"' in client.get("/computer").text
    drawn_form(client, "/", "My level")()
    assert Game.objects.get().black.username == "bot-my-level"
