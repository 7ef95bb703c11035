import re
from datetime import timedelta

import pytest

from games.messaging.mail.models import OutgoingMail
from games.play.ratings.models import Rating
from games.web.competitions.abbreviations import abbreviations
from tests.support.mails import reply
from tests.support.people import Person, refusal, work
from tests.support.web.forms import drawn_form


@pytest.fixture
def cup(clock, ann, bob, eve):
    path = (
        "/tournaments/"
        + ann.api.post("/tournaments", name="Winter <cup>", rules="gala", double=True).json()["id"]
    )
    for person in (bob, eve, eve):
        assert person.api.post(f"{path}/join").status_code == 200
    return path


@pytest.fixture
def running(cup, ann):
    assert ann.api.post(f"{cup}/start").json()["status"] == "running"
    return cup


def games(person):
    return person.api.get("/games?status=active").json()["results"]


def resign_all(person):
    for game in games(person):
        person.api.post(f"/games/{game['id']}/resign")


def table(person, path):
    return [(row["player"]["username"], row["points"]) for row in person.api.get(path).json()["standings"]]


def test_each_game_that_waits_gets_its_own_mail_after_the_one_about_the_start(running, ann, bob, eve):
    start, *turns = ann.inbox()
    assert [len(person.inbox()) for person in (bob, eve)] == [3, 3]
    assert "You have White against" in start.body and "play+" not in start.body
    assert [game["turn"] for game in games(ann)] == ["white"] * 4
    assert ["It is a game of “Winter <cup>”" in each.body and "K B R P" in each.body for each in turns] == [
        True
    ] * 2
    reply(ann, turns[0], "b3-d5")
    assert "ann played [b3-d5]" in (bob.inbox() + eve.inbox())[0].body
    assert [e["type"] for e in ann.api.get("/events").json()["results"]].count("your_turn") == 2


def test_the_winner_is_announced_once_when_the_last_game_ends(running, ann, bob, eve):
    resign_all(eve)
    work()
    assert ann.api.get(running).json().items() >= {"status": "running", "winners": []}.items()
    resign_all(ann)
    for person in (ann, bob, eve):
        [news] = [each for each in person.inbox() if "is over" in each.subject]
        assert "bob has won the tournament “Winter <cup>”" in news.body
    assert table(ann, running) == [("bob", 4), ("ann", 2), ("eve", 0)]
    page = eve.browser.get(running).text
    assert "bob has won" in page and "<cup>" not in page


def test_whoever_never_moves_forfeits_the_point(clock, running, ann, bob, eve):
    for game in ann.api.get("/games?turn=mine").json()["results"]:
        ann.move(game["id"], "b3-d5")
    assert refusal(ann.api.post(f"/games/{games(ann)[0]['id']}/abort")) == (409, "not_allowed")
    work()
    clock.shift(timedelta(days=3, minutes=1))
    work()
    assert dict(table(ann, running)) == {"ann": 4, "bob": 1, "eve": 1}
    assert ann.api.get(running).json()["winners"] == [{"username": "ann"}]


def test_nobody_forfeits_while_the_opening_mail_is_stuck(clock, running, ann):
    work()
    OutgoingMail.objects.update(status="waiting", attempts=3, due_at=None)
    clock.shift(timedelta(days=3, minutes=1))
    work()
    assert len(games(ann)) == 4


def test_withdrawing_resigns_what_is_left_and_gives_up_the_win(running, ann, bob, eve):
    for game in games(bob):
        if "ann" in (game["white"]["username"], game["black"]["username"]):
            ann.api.post(f"/games/{game['id']}/resign")
    bob.browser.post(f"{running}/act", {"action": "withdraw"})
    assert games(bob) == []
    assert table(ann, running) == [("eve", 2), ("ann", 0), ("bob", 2)]


def test_a_deleted_account_keeps_its_line_without_its_name(running, ann, bob, eve):
    unstarted = ann.api.post("/tournaments", name="Next", rules="gala").json()["id"]
    assert ann.api.post("/me/delete", username="ann").status_code == 204
    assert bob.api.get(f"/tournaments/{unstarted}").json()["status"] == "cancelled"
    resign_all(eve)
    work()
    assert [name.partition("-")[0] for name, _ in table(bob, running)] == ["bob", "eve", "deleted"]
    bob.api.post("/me/delete", username="bob")
    assert "bob" not in eve.api.get("/events").text + eve.browser.get(running).text


def test_who_may_do_what_before_the_start(cup, ann, bob, eve, monkeypatch):
    for action in ("start", "cancel"):
        assert refusal(bob.api.post(f"{cup}/{action}")) == (403, "not_your_tournament")
    assert refusal(bob.api.post(f"{cup}/remove", username="eve")) == (403, "not_your_tournament")
    monkeypatch.setattr("games.competitions.tournaments.models.MAX_IN_A_GROUP", 3)
    assert refusal(Person("late").api.post(f"{cup}/join")) == (409, "limit_reached")
    ann.api.post(f"{cup}/remove", username="Eve")
    ann.api.put("/blocks/eve")
    assert refusal(eve.api.post(f"{cup}/join")) == (403, "blocked")
    bob.api.post(f"{cup}/withdraw")
    assert refusal(ann.api.post(f"{cup}/start")) == (409, "not_allowed")


def test_it_starts_once_and_takes_nobody_after_that(running, ann):
    for person, action in ((ann, "start"), (ann, "cancel"), (Person("late"), "join")):
        assert refusal(person.api.post(f"{running}/{action}")) == (409, "tournament_closed")
    assert len(games(ann)) == 4


def test_the_largest_table_takes_few_queries(cup, ann, django_assert_num_queries):
    for number in range(13):
        Person(f"p{number}").api.post(f"{cup}/join")
    ann.api.post(f"{cup}/start")
    with django_assert_num_queries(7):
        assert len(set(re.findall(r"/games/\w+", ann.browser.get(cup).text))) == 240


def test_it_needs_a_clock(ann):
    assert refusal(ann.api.post("/tournaments", name="Cup", rules="gala", clock=None)) == (
        422,
        "invalid_request",
    )


def test_a_leave_button_from_before_the_start_resigns_nothing(cup, ann, bob):
    leave = drawn_form(bob.browser, cup, "Leave")
    ann.api.post(f"{cup}/start")
    assert "has started already" in leave().text
    assert refusal(bob.api.post(f"{cup}/leave")) == (409, "tournament_closed")
    assert len(games(bob)) == 4


@pytest.mark.parametrize("how", ["cancel", "delete the account"])
def test_entrants_are_told_that_it_is_cancelled(cup, ann, bob, eve, how):
    eve.api.patch("/me", mail_mode="digest", digest_hour=13)
    ann.api.post(f"{cup}/cancel") if how == "cancel" else ann.api.post("/me/delete", username="ann")
    assert "“Winter <cup>” has been cancelled" in bob.inbox()[0].body
    assert eve.api.get("/events").json()["results"][-1]["type"] == "tournament_cancelled"
    assert not any("cancelled" in mail.body for mail in ann.inbox())
    OutgoingMail.objects.filter(kind="digest").update(due_at="2027-03-01T12:00Z")
    assert "has been cancelled" in eve.inbox()[0].body


@pytest.mark.parametrize("how", ["removed", "blocked", "blocking", "blocked by an earlier release"])
def test_an_entrant_who_is_taken_off_the_list_is_told_and_not_paired(cup, ann, bob, how):
    {
        "removed": lambda: ann.api.post(f"{cup}/remove", username="bob"),
        "blocked": lambda: ann.api.put("/blocks/bob"),
        "blocking": lambda: bob.api.put("/blocks/ann"),
        "blocked by an earlier release": lambda: ann.player.blocks.create(blocked=bob.player),
    }[how]()
    ann.api.post(f"{cup}/start")
    [mail] = bob.inbox()
    assert "taken off the list" in mail.body
    assert (games(bob), len(games(ann))) == ([], 2)


def test_withdrawing_before_a_move_loses_the_points_and_no_rating(ann, bob):
    cup = "/tournaments/" + ann.api.post("/tournaments", name="Cup", rules="gala", rated=True).json()["id"]
    bob.api.post(f"{cup}/join")
    ann.api.post(f"{cup}/start")
    bob.api.post(f"{cup}/withdraw")
    assert (table(ann, cup), Rating.objects.count()) == ([("ann", 1), ("bob", 0)], 0)


def test_no_two_heads_of_the_crosstable_are_alike(running, ann):
    names = ["maria", "mark", "Mar", "al", "player10", "player11", "bob"]
    assert abbreviations(names) == ["mari", "mark", "Mar", "al", "pla·1", "pla·2", "bob"]
    assert '<span aria-hidden="true">eve</span>' in ann.browser.get(running).text
