"""Two operators make a link, and either can end it."""

from datetime import timedelta

import pytest
from django.test.utils import CaptureQueriesContext

from games.links import actions, standing
from games.links.models import Document
from tests.support.people import refusal
from tests.support.short_games import MURUS_WIN


def statuses(person):
    return {each["url"]: each["status"] for each in person.api.get("/club/links").json()["results"]}


def test_one_operator_asks_and_the_other_accepts(network, north, south):
    member = south.member("bob")
    made = north.operator.api.post("/club/links", url=south.url)
    assert (made.status_code, made.json()["name"], made.json()["status"]) == (201, "South Club", "sent")
    assert (statuses(south.operator), statuses(member)) == ({north.url: "received"}, {})
    [mail] = south.operator.inbox()
    assert "north.example" in mail.body and "North Club" not in mail.body
    assert south.operator.api.get("/club/desk").json()["link_requests"] == 1

    south.operator.api.post(f"/club/links/{south.link_to(north).pk}/accept")
    assert (statuses(north.operator), statuses(member)) == ({south.url: "linked"}, {north.url: "linked"})


@pytest.mark.parametrize(
    "typed", ["south.example", " HTTPS://South.Example/ ", "https://south.example:443/lobby?x=1"]
)
def test_an_address_is_taken_as_people_type_it(north, south, typed):
    assert north.operator.api.post("/club/links", url=typed).json()["url"] == south.url


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("north.example", "invalid_request"),
        ("http://south.example", "invalid_request"),
        ("https://127.0.0.1", "invalid_request"),
        ("ftp://south.example", "invalid_request"),
        ("two words", "invalid_request"),
        ("https://[", "invalid_request"),
        ("nowhere.example", "club_unreachable"),
    ],
)
def test_a_bad_address_makes_no_link(north, typed, code):
    assert refusal(north.operator.api.post("/club/links", url=typed))[1] == code
    assert statuses(north.operator) == {}


def test_two_operators_who_ask_each_other_are_linked(north, south):
    north.operator.api.post("/club/links", url=south.url)
    assert south.operator.api.post("/club/links", url=north.url).json()["status"] == "linked"
    assert statuses(north.operator) == {south.url: "linked"}


def test_nothing_is_shared_before_the_link_is_accepted(network, north, south):
    ann = north.member("ann")
    south.member("bob")
    north.operator.api.post("/club/links", url=south.url)
    ann.api.post("/challenges", rules="gala", shared=True)
    assert (
        refusal(ann.api.post("/challenges", rules="gala", opponent="bob@south.example"))[1]
        == "unknown_player"
    )
    network.settle()
    assert not any(b"ann" in (body or b"") for _url, body, _headers in network.requests)


def test_a_request_that_was_declined_does_not_come_back_until_it_is_made_again(network, north, south, clock):
    north.operator.api.post("/club/links", url=south.url)
    south.operator.api.delete(f"/club/links/{south.link_to(north).pk}")
    for _ in range(2):
        clock.shift(timedelta(minutes=2))
        network.settle()
    assert statuses(north.operator) == statuses(south.operator) == {}
    north.operator.api.post("/club/links", url=south.url)
    assert statuses(south.operator) == {north.url: "received"}


def test_a_link_does_not_pass_on_to_a_third_club(network, north, south, ann, bob):
    west = network.site("west")
    network.link(south, west)
    wes = west.member("wes")
    ann.api.post("/challenges", rules="gala", shared=True)
    network.settle()
    assert [len(each.api.get("/lobby").json()["results"]) for each in (bob, wes)] == [1, 0]
    assert refusal(wes.api.post("/challenges", rules="gala", opponent=ann.abroad))[1] == "unknown_player"


def test_when_a_link_ends_its_games_finish_and_no_other_starts(network, north, south, table, ann, bob):
    waiting = ann.api.post("/challenges", rules="gala", opponent=bob.abroad).json()["id"]
    network.settle()
    assert south.operator.api.delete(f"/club/links/{south.link_to(north).pk}").status_code == 204
    network.settle()
    assert (statuses(ann), statuses(north.operator)) == ({}, {south.url: "ended"})
    assert ann.api.get(f"/challenges/{waiting}").json()["status"] != "open"
    assert bob.api.get("/challenges").json()["results"] == []
    table.play(MURUS_WIN)
    assert table.agreed("result") == "1-0"
    assert refusal(table.white.post("rematch"))[1] == "link_closed"
    assert statuses(north.operator) == {}


def test_clubs_that_have_parted_fall_silent(network, north, south, linked, clock):
    north.operator.api.delete(f"/club/links/{north.link_to(south).pk}")
    network.settle()
    clock.shift(timedelta(minutes=2))
    network.settle()
    network.requests.clear()
    clock.shift(timedelta(days=1))
    network.settle()
    assert network.requests == []


def test_a_site_changes_its_key_without_relinking(network, north, south, table):
    old = south.link_to(north).key
    assert north.operator.api.post("/club/links/key").status_code == 204
    table.white.move("d1-d3")
    network.settle()
    assert table.agreed("moves") == ["d1-d3"]
    assert south.link_to(north).key != old


def test_both_sites_can_change_their_keys_at_once(network, north, south, table):
    for site in (north, south):
        site.operator.api.post("/club/links/key")
    table.white.move("d1-d3")
    network.settle()
    assert table.agreed("moves") == ["d1-d3"]


def test_the_desk_shows_a_link_that_does_not_work(network, north, south, table, clock):
    south.is_up = False
    table.white.move("d1-d3")
    network.settle()
    clock.shift(timedelta(hours=2))
    link = north.link_to(south).pk
    health = north.operator.api.get(f"/club/links/{link}").json()
    assert (health["failure"], health["running_games"]) == ("The connection failed.", 1)
    assert health["waiting"] >= 1
    assert "Links that do not work" in north.operator.browser.get("/desk").text
    assert "Nothing has got through since" in north.operator.browser.get(f"/desk/links/{link}").text
    south.is_up = True
    network.settle()
    health = north.operator.api.get(f"/club/links/{link}").json()
    assert (health["failing_since"], health["waiting"]) == (None, 0)


def test_the_pages_make_and_end_a_link(network, north, south):
    refused = north.operator.browser.post("/desk/links", {"url": "nowhere.example"})
    assert "cannot be reached" in refused.text and 'value="nowhere.example"' in refused.text
    assert (
        "has been asked"
        in north.operator.browser.post("/desk/links", {"url": "south.example"}, follow=True).text
    )
    act = f"/desk/links/{south.link_to(north).pk}/act"
    assert "name@north.example" in south.operator.browser.post(act, {"action": "accept"}, follow=True).text
    assert "No new game can start" in south.operator.browser.post(act, {"action": "end"}, follow=True).text


def test_a_site_without_links_shows_nothing_and_asks_nobody(network, north, clock):
    ann, kim = north.member("ann"), north.member("kim")
    challenge = ann.api.post("/challenges", rules="murus", opponent="kim", side="white").json()["id"]
    game = kim.api.post(f"/challenges/{challenge}/accept").json()["id"]
    with CaptureQueriesContext(north.connection) as queries:
        assert ann.move(game, "d1-d3").status_code == 201
        pages = [kim.browser.get(path).text for path in ("/", f"/games/{game}", "/lobby")]
    assert len(queries) > 10 and not any("links_" in query["sql"] for query in queries)
    pages += [kim.browser.get(path).text for path in ("/challenges/new", "/tournaments", "/privacy")]
    assert not any(word in page.lower() for page in pages for word in ("linked club", "team match"))
    clock.shift(timedelta(days=1))
    north.work()
    assert network.requests == []
    with north:
        assert not Document.objects.exists()


def test_the_numbers_of_links_and_of_requests_are_limited(network, north, south, monkeypatch):
    west = network.site("west")
    monkeypatch.setattr(actions, "MAX_LINKS", 1)
    monkeypatch.setattr(standing, "MAX_WAITING", 1)
    north.operator.api.post("/club/links", url=south.url)
    assert refusal(north.operator.api.post("/club/links", url=west.url))[1] == "limit_reached"
    west.operator.api.post("/club/links", url=south.url)
    assert statuses(south.operator) == {north.url: "received"}
