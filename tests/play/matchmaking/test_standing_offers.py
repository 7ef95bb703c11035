from datetime import timedelta

import pytest
from django.utils import timezone

from games.play.actions import timeouts
from games.play.matchmaking import pairing
from tests.support.club.competitions import finish_games, people, running, set_rating
from tests.support.people import refusal, start_game, work
from tests.support.races import interrupt

PATH = "/me/standing-offers/gala"


def offer(person, games=1, **terms):
    response = person.api.put(PATH, games=games, **terms)
    assert response.status_code == 200, response.json()


def opponents(person):
    work()
    sides = [game[side]["username"] for game in running(person) for side in ("white", "black")]
    return sorted(name for name in sides if name != person.name)


def test_offers_that_fit_get_a_game_of_which_both_are_told(clock, ann, bob):
    offer(ann, clock={"days_per_move": 7, "weekends_paused": False}, rated=True)
    assert bob.api.get("/standing-offers/gala").json()["results"][0]["players"] == 1
    assert 'value="7" id="id_pace_6" required checked' in bob.browser.get("/standing-offers/gala").text
    bob.browser.post("/standing-offers/gala", {"games": 2, "pace": "7", "rated": "on"})
    assert opponents(ann) == ["bob"]
    assert running(ann)[0].items() >= {"origin": "standing_offer", "rated": True, "vacation": True}.items()
    assert all("Your standing offer has found this game." in each.inbox()[0].body for each in (ann, bob))


@pytest.mark.parametrize("obstacle", ["clock", "rated", "block", "vacation", "full", "ended", "deleted"])
@pytest.mark.parametrize("is_first", [True, False])
def test_nobody_is_paired_across_an_obstacle(clock, ann, bob, eve, obstacle, is_first):
    if is_first:
        offer(ann), work()
    offer(bob, **{"clock": {"clock": {"days_per_move": 1}}, "rated": {"rated": True}}.get(obstacle, {}))
    {
        "block": lambda: bob.api.put("/blocks/ann"),
        "vacation": lambda: bob.api.put("/me/vacation", days=1),
        "full": lambda: start_game(bob, eve),
        "ended": lambda: bob.api.delete(PATH),
        "deleted": lambda: bob.api.post("/me/delete", username="bob"),
    }.get(obstacle, int)()
    if not is_first:
        work(), offer(ann)
    assert opponents(ann) == []
    if obstacle == "vacation":
        clock.shift(timedelta(days=1, hours=1))
        assert opponents(ann) == ["bob"]


def test_everybody_gets_their_number_and_no_more(clock, db):
    players = people(6)
    for person in players:
        offer(person, 2)
    counts = [len(opponents(each)) for each in players]
    assert max(counts) == 2 and sum(counts) >= 10
    assert all(len(set(opponents(each))) == len(opponents(each)) for each in players)


def test_a_close_rating_is_preferred_and_then_a_new_opponent(clock, ann, db):
    near, next_nearest, far = others = people(3, rated=False)
    for person, value in zip([ann, *others], (1600, 1610, 1700, 2100), strict=True):
        set_rating(person, value)
    for one, other in ((near, next_nearest), (near, far), (next_nearest, far)):
        one.api.put(f"/blocks/{other.name}")
    for person in reversed(others):
        offer(person)
    work(), offer(ann)
    assert opponents(ann) == [near.name]
    ann.api.delete(PATH), finish_games(), offer(ann)
    assert opponents(ann) == [next_nearest.name]


def test_two_players_get_the_next_game_at_once_but_a_second_one_only_after_a_day(clock, ann, bob):
    offer(ann, 2), offer(bob, 2)
    assert opponents(ann) == ["bob"]
    [first] = running(ann)
    ann.api.post(f"/games/{first['id']}/resign"), work()
    assert opponents(ann) == ["bob"]
    assert running(ann)[0]["white"] == first["black"]
    clock.shift(timedelta(days=1))
    assert opponents(ann) == ["bob", "bob"]


def test_an_aborted_game_does_not_come_straight_back(clock, ann, bob):
    offer(ann), offer(bob), work()
    ann.api.post(f"/games/{running(ann)[0]['id']}/abort"), work()
    assert opponents(ann) == []


def test_a_timeout_pauses_the_offer_and_says_so_until_it_is_resumed(clock, ann, bob, eve):
    start_game(ann, eve)
    offer(ann), offer(bob), work()
    clock.shift(timedelta(days=3, minutes=1))
    timeouts.sweep(timezone.now())
    pairing.pair_due(timezone.now())  # before any worker has heard of the timeout
    assert opponents(bob) == []
    assert [each.subject for each in ann.inbox()].count("Your standing offer is paused: Gala") == 1
    assert ann.api.get("/me/standing-offers").json()["results"][0]["paused"]
    assert "Paused" in ann.browser.get("/").text
    offer(ann)
    assert opponents(bob) == ["ann"]


def test_the_opponent_s_timeout_pauses_nothing(clock, ann, bob):
    start_game(bob, ann), offer(ann), work()
    clock.shift(timedelta(days=3, minutes=1))
    work()
    assert not ann.api.get(PATH).json()["paused"]


@pytest.mark.parametrize(
    "body",
    [
        {"games": 0},
        {"games": 11},
        {"games": 1, "clock": None},
        {"games": 1, "clock": {"days_per_move": 1, "friendly": True}},
    ],
)
def test_bad_offers_are_refused(ann, body):
    assert refusal(ann.api.put(PATH, **body)) == (422, "invalid_request")
    assert refusal(ann.api.put("/me/standing-offers/chess", games=1)) == (404, "not_found")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("statement", range(2, 34, 4))
def test_two_workers_exceed_nobody_s_number(statement):
    players = people(3)
    for person in players:
        offer(person)
    sweep = lambda: pairing.pair_due(timezone.now())
    interrupt(sweep, sweep, before=statement)
    assert sorted(len(running(each)) for each in players) == [0, 1, 1]


def test_an_offer_with_all_its_games_rests_until_one_ends(clock, ann, bob, eve):
    game = start_game(ann, bob)
    offer(ann), work()
    assert not pairing.DUE.has_any(timezone.now() + timedelta(days=2))
    offer(eve)
    assert opponents(eve) == []
    bob.api.post(f"/games/{game}/resign")
    work()
    assert opponents(eve) == ["ann"]


def test_a_run_sees_an_offer_that_a_later_run_has_looked_at(clock, ann, bob):
    offer(ann)
    pairing.pair_due(timezone.now() + timedelta(seconds=1))
    offer(bob)
    pairing.pair_due(timezone.now())
    assert opponents(ann) == ["bob"]
