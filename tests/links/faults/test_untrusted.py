"""What a linked site cannot make this one do."""

import json
from datetime import timedelta

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from games.links.models import Document, Link
from games.links.protocol import messages, receiving, signing
from tests.support.club.linked import Table
from tests.support.people import refusal
from tests.support.short_games import MURUS_WIN

ENDED = {"reason": "agreement", "at": 1}


def refused(response):
    return [each["kind"] for each in response.json()["refused"]]


@pytest.fixture
def signed(network, south, table):
    """A request with a move in it, which has not reached the south."""
    network.fault = lambda: "late"
    table.white.move("d1-d3")
    network.settle()
    network.fault = lambda: None
    return network.held[0][1:]


def test_a_request_counts_once_however_often_it_comes(south, table, signed):
    assert [south.take(*signed).status_code for _ in range(3)] == [200] * 3
    assert table.black.see()["moves"] == ["d1-d3"]


def test_a_request_that_was_changed_or_is_unsigned_is_refused(south, table, signed):
    body, headers = signed
    for changed in (
        (body.replace(b"d1-d3", b"h1-h3"), headers),
        (body, {}),
        (body, headers | {"Signature": "sig=:"}),
    ):
        assert refusal(south.take(*changed)) == (401, "not_authenticated")
    assert table.black.see()["moves"] == []


def test_a_request_is_bound_to_its_time_and_its_receiver(network, north, south, signed, clock):
    west = network.site("west")
    network.link(north, west)
    assert refusal(west.take(*signed)) == (401, "not_authenticated")
    clock.shift(timedelta(minutes=6))
    assert refusal(south.take(*signed)) == (401, "not_authenticated")


def test_a_third_site_cannot_speak_for_another(network, north, south, table):
    west = network.site("west")
    network.link(west, south)
    move = north.altered("game", moves="d1-d3", times="1")
    with west:
        club = messages.own_club() | {"url": north.url}
    assert refusal(west.post_batch(south, move, club=club)) == (401, "not_authenticated")
    west.post_batch(south, move)
    assert table.agreed("moves") == []


def test_a_request_in_another_club_s_name_links_nothing(network, north, south, settings):
    west = network.site("west")
    with west:
        club = messages.own_club() | {"url": north.url}
        standing = {"status": "sent", "asked": 1, "members_only": False}
        body = json.dumps(
            {"club": club, "standing": standing, "after": 0, "number": 1, "received": 0, "documents": []}
        )
        settings.GALA_SITE_URL = north.url
        headers = signing.signed_headers(south.url + messages.BATCH_PATH, body.encode())
    assert south.take(body, headers).status_code == 200
    accepted = south.operator.api.post(f"/club/links/{south.link_to(north).pk}/accept")
    assert accepted.json()["status"] == "sent"
    assert refusal(south.take(body, headers)) == (401, "not_authenticated")


@pytest.mark.parametrize(
    "changes",
    [
        {"moves": "d1-d3 a7-a5 a1-a7", "times": "1 1 1"},
        {"moves": "d1-d3 a7-a5 B1D3", "times": "1 1 1"},
        {"moves": "d1-d3 a7-a5 b1-d3 h7-h5", "times": "1 1 1 1"},
        {"moves": "h1-h3 a7-a5"},
        {"moves": "d1-d3 a7-a5 b1-d3"},
        {"moves": "", "times": "", "takebacks": 1},
        {"ending": ENDED},
        {"ending": {"reason": "breakthrough", "at": 1}},
        {"ruling": "1-0"},
        {"claim": -1},
        {"unknown": 1},
    ],
    ids=str,
)
def test_a_part_that_breaks_a_rule_changes_nothing(north, south, table, changes):
    table.play(MURUS_WIN[:2])
    before = table.black.see()
    assert refused(north.post_batch(south, north.altered("game", **changes))) == ["game"]
    assert table.black.see() == before
    assert south.link_to(north).disagreed_at


def test_a_site_cannot_move_for_our_player_or_say_that_their_time_is_up(north, south, table, clock):
    table.play(MURUS_WIN[:3])
    for changes in (
        {"moves": " ".join(MURUS_WIN[:4]), "times": "1 1 1 1"},
        {"ending": {"reason": "timeout", "at": 1}},
    ):
        assert refused(north.post_batch(south, north.altered("game", **changes))) == ["game"]
    north.post_batch(south, north.altered("game", claim=5))
    assert (table.black.see()["ply"], table.black.see()["status"]) == (3, "active")


def test_a_site_cannot_rewrite_our_part(north, south, table):
    table.play(MURUS_WIN[:2])
    forged = south.altered("game", ending={"reason": "resignation", "at": 1})
    north.post_batch(south, forged | {"mine": None, "yours": forged["mine"]})
    assert table.agreed("status") == "active"


def test_a_site_cannot_touch_a_game_of_our_own_members(north, south, table, bob):
    kim = south.member("kim")
    challenge = bob.api.post("/challenges", rules="murus", opponent="kim", side="white").json()["id"]
    game = kim.api.post(f"/challenges/{challenge}/accept").json()["id"]
    north.post_batch(south, north.altered("game", moves="d1-d3", times="1") | {"key": game})
    table.white.post("chat", text="Hello")
    north.post_batch(south, north.altered("chat", game=game))
    assert bob.see(game)["moves"] == bob.api.get(f"/games/{game}/chat").json()["results"] == []


@pytest.mark.parametrize("name", ["bob@south.example", "<b>", "a\n", "", "x" * 31])
def test_a_player_s_name_is_a_username(north, south, table, name):
    assert refused(north.post_batch(south, north.altered("player", name=name))) == ["player"]


@pytest.mark.parametrize("text", ["a\0b", "\ud800", "x" * 1001])
def test_a_text_that_cannot_be_stored_is_refused(north, south, table, text):
    table.white.post("chat", text="Hello")
    assert refused(north.post_batch(south, north.altered("chat", text=text))) == ["chat"]


def test_a_club_s_name_stays_text(north, south, linked):
    with north:
        club = messages.own_club() | {"name": "<img src=x>\r\nBcc: x"}
    north.post_batch(south, club=club)
    assert "&lt;img src=x&gt; Bcc: x" in south.operator.browser.get("/desk/links").text


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"number": 1e999}', b"9" * 5000], ids=len
)
def test_what_is_no_batch_gets_a_clear_error(south, body):
    assert refusal(south.take(body, {}))[0] in (400, 422)


def test_size_and_rate_are_limited(north, south, linked, monkeypatch):
    assert refusal(south.take(b" " * (messages.MAX_BYTES + 1), {})) == (413, "too_large")
    monkeypatch.setattr(receiving, "BATCHES_A_MINUTE", 1)
    assert refusal(north.post_batch(south)) == (429, "throttled")


def test_a_broken_club_holds_up_no_other(network, north, south, table, ann):
    west = network.site("west")
    network.link(north, west)
    other = Table(network, ann, west.member("wes"))
    south.is_up = False
    table.white.move("d1-d3")
    other.play("d1-d3")
    assert other.black.see()["ply"] == 1
    with north:
        assert [link.host for link in Link.objects.filter(failures__gt=0)] == [south.host]


VALUES = st.sampled_from(
    [None, True, 0, 1, 2, 10**6, 2**53 - 1, "", "x", "white", "closed", "d1-d3", [], ["x"], {}, ENDED]
)


@examples(max_examples=250, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_no_changed_field_is_a_server_error(north, south, everything, data):
    sent = json.loads(json.dumps(north.altered(data.draw(st.sampled_from(Document.Kind.values)))))
    holder = sent["mine"]["content"]
    while isinstance(holder[name := data.draw(st.sampled_from(sorted(holder)))], dict) and data.draw(
        st.booleans()
    ):
        holder = holder[name]
    holder[name] = data.draw(VALUES)
    if data.draw(st.booleans()):
        sent["key"] = "new"
    with south, transaction.atomic():
        assert north.post_batch(south, sent).status_code == 200
        transaction.set_rollback(True)


@pytest.fixture
def everything(network, north, south, table, ann, bob):
    """The north has a document of each kind."""
    table.play(MURUS_WIN[:2])
    table.white.post("chat", text="Hello")
    ann.api.post("/challenges", rules="gala", opponent=bob.abroad)
    north.operator.api.post("/matches", link=north.link_to(south).pk, name="Cup", rules="gala")
    network.settle()


def test_too_much_chat_keeps_no_move_out(table, bob, monkeypatch):
    monkeypatch.setattr(receiving, "NEW_DOCUMENTS_A_DAY", 2)
    for _ in range(3):
        table.white.post("chat", text="Hello")
    table.play(MURUS_WIN[:2])
    assert table.agreed("ply") == len(bob.api.get(f"/games/{table.black.id}/chat").json()["results"]) == 2


def test_two_sites_that_refuse_each_other_do_not_keep_asking(network, table, monkeypatch):
    monkeypatch.setattr(receiving, "BATCHES_A_MINUTE", 0)
    table.white.move("d1-d3"), table.black.post("chat", text="Hello")
    network.requests.clear()
    network.settle()
    assert len(network.requests) == 2


def test_nobody_else_can_withdraw_a_club_s_request(north, south):
    north.operator.api.post("/club/links", url=south.url)
    with north:
        signing.replace_key()
    north.post_batch(south, standing={"status": "ended", "asked": 0, "members_only": False})
    assert south.link_to(north).status == "received"
