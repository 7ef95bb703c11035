import pytest

from games.play import challenge_checks
from tests.support.people import refusal


def challenge(person, **terms):
    response = person.api.post("/challenges", **{"rules": "murus"} | terms)
    assert response.status_code == 201
    return response.json()["id"]


def listed(person, path):
    return [each["id"] for each in person.api.get(path).json()["results"]]


def test_an_open_challenge_goes_to_the_first_who_accepts(ann, bob, eve):
    posted = challenge(ann, side="Black", clock={"days_per_move": 14}, rated=True)
    assert listed(bob, "/lobby") == [posted]
    assert refusal(ann.api.post(f"/challenges/{posted}/accept")) == (409, "own_challenge")
    response = bob.api.post(f"/challenges/{posted}/accept")
    game = response.json()
    assert (response.status_code, game["white"], game["rated"]) == (201, {"username": "bob"}, True)
    assert game["clock"]["days_per_move"] == 14
    assert ann.api.get(f"/challenges/{posted}").json()["game"] == game["id"]
    assert refusal(eve.api.post(f"/challenges/{posted}/accept")) == (409, "challenge_closed")
    assert listed(bob, "/lobby") == []


@pytest.mark.parametrize("terms", [{"private": True}, {"listed": False}])
def test_a_link_is_not_in_the_lobby(ann, bob, terms):
    link = challenge(ann, **terms)
    assert listed(bob, "/lobby") == []
    assert bob.api.post(f"/challenges/{link}/accept").status_code == 201


def test_a_challenge_by_name_is_between_the_two(ann, bob, eve):
    sent = challenge(ann, opponent=" @BOB ")
    assert listed(ann, "/challenges") == listed(bob, "/challenges") == [sent]
    assert listed(eve, "/challenges") == listed(eve, "/lobby") == []
    assert refusal(eve.api.post(f"/challenges/{sent}/accept")) == (404, "not_found")
    assert refusal(ann.api.post(f"/challenges/{sent}/decline")) == (403, "not_your_challenge")
    assert refusal(bob.api.post(f"/challenges/{sent}/cancel")) == (403, "not_your_challenge")


@pytest.mark.parametrize(
    ("who", "verb", "status"), [("bob", "decline", "declined"), ("ann", "cancel", "cancelled")]
)
def test_a_closed_challenge_cannot_be_accepted(request, ann, bob, who, verb, status):
    sent = challenge(ann, opponent="bob")
    assert request.getfixturevalue(who).api.post(f"/challenges/{sent}/{verb}").json()["status"] == status
    assert refusal(bob.api.post(f"/challenges/{sent}/accept")) == (409, "challenge_closed")


def test_sides_are_drawn_by_lot(ann, bob):
    whites = {
        bob.api.post(f"/challenges/{challenge(ann)}/accept").json()["white"]["username"] for _ in range(30)
    }
    assert whites == {"ann", "bob"}


@pytest.mark.parametrize(
    ("terms", "code", "cause"),
    [
        ({"rules": "chess"}, "invalid_request", "gala, murus"),
        ({"clock": {"days_per_move": 0}}, "invalid_request", "clock.days_per_move"),
        ({"clock": {"days_per_move": 15}}, "invalid_request", "14"),
        ({"clock": {}}, "invalid_request", "days_per_move"),
        ({"clock": 3}, "invalid_request", "clock"),
        ({"privat": True}, "invalid_request", "privat: Unknown field"),
        ({"opponent": "nobody"}, "unknown_player", "nobody"),
        ({"opponent": "ann"}, "own_challenge", "yourself"),
    ],
)
def test_bad_terms(ann, terms, code, cause):
    response = ann.api.post("/challenges", **{"rules": "gala"} | terms)
    assert refusal(response)[1] == code
    assert cause in response.json()["detail"]


def test_open_challenges_are_capped(ann, monkeypatch):
    monkeypatch.setattr(challenge_checks, "MAX_OPEN_CHALLENGES", 1)
    challenge(ann)
    assert refusal(ann.api.post("/challenges", rules="gala")) == (409, "limit_reached")
