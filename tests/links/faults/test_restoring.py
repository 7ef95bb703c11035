"""A site that is restored from an older backup gets back from the other site what it had accepted."""

from datetime import timedelta

import pytest

from games.links.protocol import messages
from tests.support.club.linked import Table
from tests.support.short_games import MURUS_WIN


@pytest.fixture(params=["north", "south"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def later(network, clock):
    def catch_up():
        for _ in range(2):
            clock.shift(timedelta(minutes=2))
            network.settle()

    return catch_up


def test_moves_and_chat_come_back(table, site, later):
    table.play(MURUS_WIN[:2])
    restore = site.back_up()
    table.white.post("chat", text="One"), table.black.post("chat", text="Two")
    table.play(MURUS_WIN[2:7])
    restore()
    later()
    assert table.agreed("moves") == MURUS_WIN[:7]
    for seat in (table.white, table.black):
        chat = seat.person.api.get(f"/games/{seat.id}/chat").json()["results"]
        assert sorted(line["text"] for line in chat) == ["One", "Two"]
    table.play(MURUS_WIN[7:])
    assert table.agreed("result") == "1-0"


@pytest.mark.parametrize("ending", ["board", "white", "black"])
def test_a_result_comes_back(table, site, later, ending):
    restore = site.back_up()
    table.play(MURUS_WIN if ending == "board" else MURUS_WIN[:4])
    if ending != "board":
        getattr(table, ending).post("resign")
    before = table.agreed("result", "moves")
    restore()
    later()
    assert table.agreed("result", "moves") == before


def test_a_game_that_began_after_the_backup_comes_back_under_its_id(network, ann, bob, site, later):
    restore = site.back_up()
    table = Table(network, ann, bob)
    table.play(MURUS_WIN[:5])
    restore()
    later()
    assert table.agreed("moves", "status") == (MURUS_WIN[:5], "active")


@pytest.mark.parametrize("plies", [3, 4, 5])
def test_a_forgotten_move_that_is_played_again_keeps_its_first_time(north, table, later, clock, plies):
    table.play(MURUS_WIN[:2])
    restore = north.back_up()
    table.play(MURUS_WIN[2:plies])
    before = table.agreed("moves", "move_times")
    restore()
    clock.shift(timedelta(minutes=1))
    assert table.white.move(MURUS_WIN[2]).status_code == 202
    later()
    assert table.agreed("moves", "move_times") == before


def test_another_move_in_a_forgotten_position_gives_way_and_its_player_is_told(
    north, table, ann, later, clock
):
    table.play(MURUS_WIN[:2])
    restore = north.back_up()
    table.play(MURUS_WIN[2:4])
    restore()
    clock.shift(timedelta(minutes=1))
    assert table.white.move("h1-h3").status_code == 202
    later()
    assert table.agreed("moves") == MURUS_WIN[:4]
    assert "taken_back" in [
        each["type"] for each in (north.work() or ann.api.get("/events").json()["results"])
    ]


def test_a_timeout_in_a_forgotten_position_is_undone(north, table, later, clock):
    table.play(MURUS_WIN[:2])
    north.work()
    restore = north.back_up()
    table.play(MURUS_WIN[2:4])
    restore()
    table.network.fault = lambda: "dropped"
    for _ in range(8):
        clock.shift(timedelta(hours=12))
        north.work()
    assert table.white.see()["reason"] == "timeout"
    table.network.fault = lambda: None
    later()
    assert table.agreed("status", "ply") == ("active", 4)


def test_a_match_that_began_after_the_backup_comes_back(network, north, south, ann, bob, site, later):
    def match_of(person):
        return person.api.get(f"/matches/{person.api.get('/matches').json()['results'][0]['id']}").json()

    restore = site.back_up()
    north.operator.api.post("/matches", link=north.link_to(south).pk, name="Cup", rules="murus")
    for person, action in (
        (south.operator, "accept"),
        (ann, "join"),
        (bob, "join"),
        (north.operator, "start"),
    ):
        network.settle()
        person.api.post(f"/matches/{match_of(person)['id']}/{action}")
    network.settle()
    first, second = match_of(ann)["boards"][0]["games"]
    ann.move(first, "d1-d3")
    ann.api.post(f"/games/{second}/resign")
    network.settle()
    before = [match_of(each)["boards"] for each in (ann, bob)]
    restore()
    later()
    assert [match_of(each)["boards"] for each in (ann, bob)] == before
    assert ann.see(first)["moves"] == ["d1-d3"]
    site.check_games()


def test_a_backup_from_before_the_link_needs_the_operator_to_accept_again(network, north, south, later):
    ann, bob = north.member("ann"), south.member("bob")
    restore = south.back_up()
    network.link(north, south)
    table = Table(network, ann, bob)
    table.play(MURUS_WIN[:3])
    restore()
    later()
    assert (
        south.operator.api.post(f"/club/links/{south.link_to(north).pk}/accept").json()["status"] == "linked"
    )
    later()
    assert table.agreed("moves") == MURUS_WIN[:3]


def test_a_restore_does_not_send_a_deleted_name_again(network, north, table, ann, bob, later):
    restore = north.back_up()
    ann.api.post("/me/delete", username="ann")
    network.settle()
    restore()
    later()
    assert table.black.see()["white"]["username"].startswith("deleted-")
    assert Table(network, ann, bob).black.see()["white"]["username"] == ann.abroad


def test_a_late_request_does_not_bring_a_game_before_its_challenge(
    network, north, south, ann, bob, later, clock, monkeypatch
):
    restore = south.back_up()
    table = Table(network, ann, bob)
    table.white.move("d1-d3")
    network.fault = lambda: "late"
    network.settle()
    restore()
    monkeypatch.setattr(messages, "MAX_DOCUMENTS", 1)

    def slip_in_the_late_one():
        assert south.take(*network.held[0][1:]).status_code == 200

    network.fault = slip_in_the_late_one
    later()
    assert table.agreed("status", "moves") == ("active", ["d1-d3"])


def test_a_restored_site_whose_clock_was_set_back_is_still_heard(network, north, table, clock):
    restore = north.back_up()
    clock.shift(timedelta(minutes=1))
    table.white.post("chat", text="Hello")
    network.settle()
    restore()
    clock.shift(timedelta(seconds=-30))
    table.white.move("d1-d3")
    network.settle()
    assert table.agreed("moves") == ["d1-d3"]
