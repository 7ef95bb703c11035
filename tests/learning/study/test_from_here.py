"""A game against the computer from a position in which Black is to move."""

import pytest
from django.core.management import call_command

from games.learning.models import Mistake
from games.rules import RULE_SETS, pgn
from tests.support.mails import reply
from tests.support.people import play, refusal, start_game, work
from tests.support.short_games import MURUS_WIN

LINE = MURUS_WIN[:11]


@pytest.fixture
def game(clock, ann):
    made = ann.api.post("/rules/murus/play", moves=LINE, level="easy").json()
    assert (made["turn"], made["black"], made["ply"]) == ("black", {"username": "ann"}, 0)
    assert (made["start_position"], made["private"], made["rated"]) == (made["position"], True, False)
    return made["id"]


def test_moves_takebacks_pages_and_records_count_from_there(game, ann):
    start = ann.see(game)["position"]
    assert [each["id"] for each in ann.api.get("/games?turn=mine").json()["results"]] == [game]
    assert "Black moves first" in ann.browser.get(f"/games/{game}").text
    assert [ann.move(game, "e7-e5", 0).status_code for _ in range(2)] == [201, 200]
    ann.api.post(f"/games/{game}/takeback/offer"), work()
    assert [ann.see(game)[name] for name in ("position", "turn", "move_times")] == [start, "black", []]
    ann.move(game, "e7-e5"), work()
    state = ann.see(game)
    assert state["move_times"] == ["2027-03-01T12:00:00Z"] * 2
    record = ann.api.get(f"/games/{game}/pgn").getvalue().decode()
    assert "1... e7-e5 2. " in record
    assert str(pgn.read(record, RULE_SETS["gala"]).replay.position) == state["position"]
    assert "bot-easy played" in ann.browser.get(f"/games/{game}").text
    assert ann.browser.get(f"/games/{game}/analysis", follow=True).context["page"].is_own
    call_command("checkgames")


def test_it_is_played_by_mail(clock, ann):
    game = ann.api.post("/rules/murus/play", moves=LINE[:3], level="easy").json()["id"]
    ann.move(game, "h7-h5")
    clock.shift(300), work(), clock.shift(300)
    [mail] = ann.inbox()
    assert "played" in mail.body
    reply(ann, mail, ann.see(game)["legal_moves"][0])
    assert ann.see(game)["ply"] >= 3


def test_it_is_reviewed(ann):
    game = ann.api.post("/rules/murus/play", position="6tt/8/3T4/8/8/8/TT6 b", level="medium").json()["id"]
    ann.move(game, "h7-h5"), work()
    ann.api.post(f"/games/{game}/review"), work()
    assert (ann.see(game)["result"], len(ann.api.get(f"/games/{game}/review").json()["scores"])) == ("1-0", 3)
    assert ann.browser.get(f"/games/{game}/review").status_code == 200
    mistake = Mistake(0, "h7-h5", "g7-e5", 1, "", 0, black_starts=True)
    assert (mistake.side, mistake.numbered) == ("black", "1… h7-h5")


def test_the_board_s_form_starts_one_for_a_visitor_too(db, client):
    form = {
        "from_here": f"rules=murus&moves={'.'.join(LINE)}",
        "rules": "murus",
        "side": "black",
        "level": "easy",
    }
    assert "Black moves first" in client.post("/computer", form, follow=True).text
    assert client.post("/computer", form | {"rules": "gala"}).status_code == 422


def test_not_from_a_running_game_of_one_s_own_nor_from_an_ended_position(ann, bob, eve):
    play(start_game(ann, bob, rules="murus"), ann, bob, LINE[:6])
    assert refusal(ann.api.post("/rules/murus/play", moves=LINE)) == (403, "fair_play")
    assert refusal(eve.api.post("/rules/murus/play", moves=MURUS_WIN)) == (409, "game_over")
    assert ann.api.post("/rules/murus/play").json()["start_position"] is None
