from datetime import timedelta

import pytest

from games.play import challenge_checks
from games.play.ratings.models import Rating
from tests.support.people import play, refusal, start_game, work


def post(person, **terms):
    return person.api.post("/challenges", **{"rules": "gala"} | terms)


def ids(person, path):
    return [row["id"] for row in person.api.get(path).json()["results"]]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "fast slow bank none"),
        ("rules=murus", "slow"),
        ("pace=fast", "fast"),
        ("pace=slow", "slow"),
        ("pace=bank", "bank"),
        ("pace=none", "none"),
        ("rated=true", "fast"),
        ("rated=false&rules=gala", "bank none"),
        ("min_rating=1800", "slow"),
        ("max_rating=1799&pace=slow", ""),
    ],
)
def test_the_lobby_s_filters_on_the_page_and_in_the_api(ann, bob, query, expected):
    Rating.objects.create(player=ann.player, rules="murus", value=1799.7)
    terms = {
        "fast": {"rated": True},
        "slow": {"rules": "murus", "clock": {"days_per_move": 10}},
        "bank": {"clock": {"bank_days": 7, "increment_days": 1, "max_days": 14}},
        "none": {"clock": None},
    }
    made = {name: post(ann, **each).json()["id"] for name, each in terms.items()}
    for shown in (ids(bob, f"/lobby?{query}"), bob.browser.get(f"/lobby?{query}").text):
        assert [name for name, id in made.items() if id in shown] == expected.split()


def test_a_rating_range_hides_a_challenge_and_is_enforced(ann, bob, eve):
    Rating.objects.create(player=bob.player, rules="gala", value=1700)
    challenge = post(ann, min_rating=1600, max_rating=1700).json()["id"]
    assert [ids(person, "/lobby") for person in (ann, bob, eve)] == [[challenge], [challenge], []]
    assert "Ratings from 1600 to 1700" in eve.browser.get(f"/challenges/{challenge}").text
    assert refusal(eve.api.post(f"/challenges/{challenge}/accept")) == (403, "outside_rating_range")
    assert bob.api.post(f"/challenges/{challenge}/accept").status_code == 201
    for wrong in ({"min_rating": 2, "max_rating": 1}, {"opponent": "bob", "min_rating": 1}):
        assert refusal(post(ann, **wrong)) == (422, "invalid_request")


def test_search_goes_by_name_alone(ann, bob, eve):
    found = lambda words: [
        row["username"] for row in ann.api.get(f"/players?search={words}").json()["results"]
    ]
    assert found("%20@E%20") == ["eve", "bot-easy", "bot-medium", "bot-my-level"]
    assert found("example.org") == found("%25") == []


def test_games_to_watch_are_public_begun_and_between_people(clock, ann, bob, eve):
    older, newer, private = start_game(ann, bob), start_game(ann, bob), start_game(ann, bob, private=True)
    start_game(ann, bob)
    for game in (older, newer, private, post(ann, opponent="bot-easy", side="white").json()["game"]):
        clock.shift(timedelta(minutes=1))
        play(game, ann, bob, "b3-d5")
    assert ids(eve, "/watch") == [newer, older]


def test_a_block_stops_challenges_and_chat_both_ways_but_not_the_game(game, ann, bob):
    pending, in_lobby = post(bob, opponent="ann").json()["id"], post(bob).json()["id"]
    assert ann.api.put("/blocks/BOB").status_code == 204
    assert ann.api.get("/blocks").json()["results"] == [{"username": "bob"}]
    assert bob.api.get(f"/challenges/{pending}").json()["status"] == "cancelled"
    assert ids(ann, "/lobby") == []
    assert refusal(ann.api.post(f"/challenges/{in_lobby}/accept")) == (403, "blocked")
    for one, other in ((ann, bob), (bob, ann)):
        assert refusal(post(one, opponent=other.name)) == (403, "blocked")
        assert refusal(one.api.post(f"/games/{game}/chat", text="hello")) == (403, "blocked")
    assert ann.move(game, "b3-d5").status_code == 201
    ann.browser.post("/players/bob/block", {"lift": ""})
    assert post(bob, opponent="ann").status_code == 201


def test_an_invitation_by_address_neither_gets_round_a_block_nor_reveals_it(ann, bob):
    ann.browser.post("/players/bob/block")
    assert post(bob, email=ann.address).status_code == 201
    work()
    assert ann.inbox() == ids(ann, "/challenges") == ids(ann, "/events") == []


def test_a_new_account_cannot_pester_by_cancelling_and_asking_again(clock, ann, bob, monkeypatch):
    monkeypatch.setattr(challenge_checks, "UNACCEPTED_A_DAY_WHILE_NEW", 2)
    for _ in range(3):
        start_game(ann, bob)

    def pester():
        made = post(ann, opponent="bob")
        if made.status_code == 201:
            ann.api.post(f"/challenges/{made.json()['id']}/cancel")
        return made.status_code

    assert [pester() for _ in range(3)] == [201, 201, 409]
    clock.shift(timedelta(days=3))
    assert [pester() for _ in range(3)] == [201] * 3
