import json
from datetime import timedelta

import pytest
from django.test import Client

from games.engine.review import whole_game
from games.learning.models import Review
from games.learning.reviews import actions, making
from tests.support.club.reviews import (
    BLUNDER,
    PLAYED,
    blunder_in,
    finished_game,
    reviewed,
    search_each_game_once,
)
from tests.support.people import play, refusal, start_game, work
from tests.support.short_games import MURUS_WIN


@pytest.fixture(autouse=True)
def remembered(monkeypatch):
    search_each_game_once(monkeypatch)


@pytest.fixture
def over(ann, bob):
    return finished_game(ann, bob)


def test_a_review_is_asked_for_made_and_stored_once(over, ann, bob, eve):
    path = f"/games/{over}/review"
    assert refusal(ann.api.get(path)) == (404, "not_found")
    asked = [person.api.post(path) for person in (ann, ann, bob)]
    assert [(each.status_code, each.json()["status"]) for each in asked] == [(202, "waiting")] * 3
    work()
    review = eve.api.get(path).json()
    assert (review["status"], len(review["scores"]), review["scores"][-1]) == ("done", 14, 1)
    assert blunder_in(review)["played"] == PLAYED
    assert blunder_in(review)["reason"] == "This allows a breakthrough in 2 moves."
    again = bob.api.post(path)
    assert (again.status_code, again.json(), Review.objects.get().asked_by) == (200, review, ann.player)


def test_not_before_the_end_and_not_of_a_private_game(game, ann, bob, eve):
    private = finished_game(ann, bob, private=True)
    reviewed(private, ann)
    for ask in ("get", "post"):
        assert refusal(getattr(ann.api, ask)(f"/games/{game}/review")) == (409, "game_running")
        assert refusal(getattr(eve.api, ask)(f"/games/{private}/review")) == (404, "not_found")
    assert eve.browser.get(f"/games/{private}/review/{BLUNDER}").status_code == 404


def test_a_game_without_a_move_has_a_review_too(game, ann):
    ann.api.post(f"/games/{game}/resign")
    review = reviewed(game, ann)
    assert (len(review["scores"]), review["mistakes"]) == (1, [])
    assert "no clear mistake" in ann.browser.get(f"/games/{game}/review").text


def test_a_player_may_ask_for_so_many_a_day(clock, monkeypatch, ann, bob):
    monkeypatch.setattr(actions, "REVIEWS_A_DAY", 1)
    first, second = games = [start_game(ann, bob) for _ in range(2)]
    for game in games:
        ann.api.post(f"/games/{game}/resign")
    assert [ann.api.post(f"/games/{first}/review").status_code for _ in range(2)] == [202, 202]
    assert refusal(ann.api.post(f"/games/{second}/review")) == (409, "limit_reached")
    clock.shift(timedelta(days=1))
    assert ann.api.post(f"/games/{second}/review").status_code == 202


def test_a_review_that_fails_is_tried_again_later(clock, monkeypatch, over, ann):
    with monkeypatch.context() as broken:
        broken.setattr(whole_game, "review_game", None)
        assert reviewed(over, ann)["status"] == "waiting"
    assert reviewed(over, ann)["status"] == "waiting"
    clock.shift(timedelta(minutes=11))
    assert reviewed(over, ann)["status"] == "done"


def test_tries_are_judged(over, ann, bob):
    better = blunder_in(reviewed(over, ann))["better"]
    attempt = lambda move, ply=BLUNDER: bob.api.post(f"/games/{over}/review/tries", ply=ply, move=move)
    assert attempt(better.upper().replace("-", " ")).json()["is_better"] is True
    assert attempt(PLAYED).json()["message"].startswith("That was the move in the game.")
    assert attempt("f7-h5").json() == {
        "move": "f7-h5",
        "is_better": False,
        "message": "This allows a breakthrough in 2 moves.",
    }
    assert refusal(attempt("f7-f6")) == (422, "illegal_move")
    assert refusal(attempt(better, 0)) == (404, "not_found")


def test_from_the_games_end_through_the_pages(over, ann, bob):
    assert f"/games/{over}/review/ask" in bob.browser.get(f"/games/{over}").text
    assert "<progress" in bob.browser.post(f"/games/{over}/review/ask", follow=True).text
    better = blunder_in(reviewed(over, ann))["better"]
    page, path = bob.browser.get(f"/games/{over}/review").text, f"/games/{over}/review/{BLUNDER}"
    assert path in page and f"5… {PLAYED}" in page and better not in page
    assert "feedback wrong" in bob.browser.post(path, {"move": PLAYED}).text
    assert "feedback right" in Client().post(path, {"selected": better[:2], "square": better[3:]}).text
    assert f"would play {better}" in bob.browser.post(path, {"reveal": "yes"}).text


def test_a_visitor_reviews_their_practice_game(client, db):
    game = client.post("/computer", {"rules": "murus", "level": "easy", "side": "white"}).url
    client.post(f"{game}/act", {"action": "resign", "ply": 0, "position": "tttttttt/8/8/8/8/8/TTTTTTTT w"})
    client.post(f"{game}/review/ask")
    work()
    assert "no clear mistake" in client.get(f"{game}/review").text
    assert Client().get(f"{game}/review").status_code == 404


def test_a_copy_of_a_running_game_is_not_reviewed_for_its_players(over, ann, bob, eve):
    reviewed(over, ann)
    running = start_game(ann, eve, rules="murus")
    play(running, ann, eve, MURUS_WIN[:BLUNDER])
    assert refusal(eve.api.get(f"/games/{over}/review")) == (403, "fair_play")
    assert eve.browser.post(f"/games/{over}/review/{BLUNDER}", {"reveal": "yes"}).status_code == 403
    play(running, ann, eve, ["f7-h5"])
    assert BLUNDER not in [each["ply"] for each in eve.api.get(f"/games/{over}/review").json()["mistakes"]]
    assert blunder_in(bob.api.get(f"/games/{over}/review").json())


def test_the_opinion_of_a_position(ann):
    opinion = ann.api.post("/rules/murus/opinion", moves=MURUS_WIN[:12]).json()
    assert (opinion["score"], opinion["moves_to_the_end"], opinion["best"][-1]) == (1, 1, "7")
    assert refusal(ann.api.post("/rules/murus/opinion", moves=MURUS_WIN)) == (409, "game_over")
    page = (
        Client()
        .get("/analysis", {"rules": "murus", "moves": ".".join(MURUS_WIN[:12]), "opinion": "yes"})
        .text
    )
    assert "White can force a win." in page


@pytest.mark.parametrize(
    ("asked", "is_refused"),
    [
        ({"moves": MURUS_WIN[:6]}, True),
        ({"moves": MURUS_WIN[:3]}, True),
        ({"moves": [*MURUS_WIN[:6], "a1-a3", "c7-c5", "e1-e3"]}, True),
        ({"position": "2ttttt1/ww5w/ww5w/8/3T1W2/2WW1W2/T1T1T1TT w"}, True),
        ({"position": "1ttttt2/w5ww/w5ww/8/2W1T3/2W1WW2/TT1T1T1T w"}, True),
        ({"moves": ["a1-a3", "a7-a5"]}, False),
    ],
    ids=["now", "earlier", "a line from it", "pasted", "mirrored", "another game"],
)
def test_no_opinion_on_ones_own_running_game(ann, bob, eve, asked, is_refused):
    play(start_game(ann, bob, rules="murus", private=True), ann, bob, MURUS_WIN[:6])
    answer = bob.api.post("/rules/murus/opinion", **asked)
    assert answer.json().get("code") == ("fair_play" if is_refused else None)
    if "moves" in asked:
        page = ann.browser.get(
            "/analysis", {"rules": "murus", "moves": ".".join(asked["moves"]), "opinion": "yes"}
        )
        assert ("keeps silent" in page.text, "Best:" in page.text) == (is_refused, not is_refused)
    assert eve.api.post("/rules/murus/opinion", **asked).status_code == 200


def test_a_review_is_exported_and_outlives_the_account_that_asked(over, ann, bob):
    review = reviewed(over, ann)
    assert json.loads(ann.api.get("/me/export").getvalue())["reviews_asked"][0]["game"] == over
    assert ann.api.post("/me/delete", username="ann").status_code == 204
    assert bob.api.get(f"/games/{over}/review").json() == review


def test_with_no_review_to_make_the_worker_stops_at_once(db, django_assert_max_num_queries):
    with django_assert_max_num_queries(3):
        making.make_due()
