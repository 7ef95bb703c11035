from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event as Signal

import pytest
from django.db import connection, transaction

from games.play.models import Event
from tests.support.people import Person, play, refusal, start_game, work


def follow(person, cursor="", limit=2):
    events, page = [], {"next": f"/events?after={cursor}&limit={limit}"}
    while page["next"]:
        page = person.api.get(page["next"]).json()
        events += page["results"]
    return events, page["cursor"]


def test_one_feed_for_all_games(clock, game, ann, bob, eve):
    other = start_game(eve, bob)
    play(game, ann, bob, "b3-d5")
    eve.api.post(f"/games/{other}/resign")
    events, cursor = follow(bob)
    assert [(event["type"], event["game"]) for event in events] == [
        ("challenge_received", None), ("game_started", game), ("challenge_received", None), ("game_started", other),
        ("your_turn", game), ("game_over", other),
    ]  # fmt: skip
    assert events[4].items() >= {"ply": 1, "moves": ["b3-d5"], "deadline": "2027-03-04T12:00:00Z"}.items()
    assert follow(bob, cursor) == ([], cursor)
    assert follow(bob, events[4]["id"])[0] == events[5:]


def test_a_cursor_that_has_missed_something_is_told_so(clock, ann, bob):
    game = start_game(ann, bob, clock=None)
    _, idle = follow(ann)
    _, behind = follow(bob)
    play(game, ann, bob, "b3-d5")
    work()
    clock.shift(timedelta(days=30))
    work()
    assert len(bob.api.get(f"/events?after={behind}").json()["results"]) == 1
    clock.shift(timedelta(seconds=1))
    work()
    assert refusal(bob.api.get(f"/events?after={behind}")) == (410, "cursor_expired")
    assert follow(ann, idle) == ([], idle)
    _, fresh = follow(bob)
    ann.api.post(f"/games/{game}/resign")
    assert [event["type"] for event in follow(bob, fresh)[0]] == ["game_over"]


@pytest.mark.parametrize("cursor", ["x", "-1", "99", "9" * 30])
def test_a_made_up_cursor(ann, cursor):
    assert refusal(ann.api.get(f"/events?after={cursor}")) == (422, "invalid_request")


@pytest.mark.django_db(transaction=True)
def test_an_event_that_is_committed_after_one_with_a_higher_id_is_not_missed():
    ann, written, commit = Person("ann"), Signal(), Signal()

    def slow_transaction():
        with transaction.atomic():
            Event.objects.create(pk=1, player=ann.player, type="first")
            written.set()
            commit.wait(10)
        connection.close()

    with ThreadPoolExecutor(1) as pool:
        # SQLite has one writer at a time, so there the lower id is merely inserted later.
        overlaps = connection.vendor == "postgresql"
        if overlaps:
            pool.submit(slow_transaction)
            written.wait(10)
        Event.objects.create(pk=2, player=ann.player, type="second")
        before, cursor = follow(ann)
        commit.set()
        if not overlaps:
            pool.submit(slow_transaction)
    after, _ = follow(ann, cursor)
    assert [event["type"] for event in before + after] == ["second", "first"]
    assert follow(ann)[0] == before + after
