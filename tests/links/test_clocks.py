"""Each club keeps its own player's clock, so nobody loses on time because a site was down."""

from datetime import timedelta

from tests.support.people import refusal
from tests.support.short_games import MURUS_WIN

DAY = timedelta(days=1)


def let_pass(network, clock, days):
    for _ in range(2 * days):
        clock.shift(DAY / 2)
        for site in network.sites.values():
            if site.is_up:
                site.work()
        network.settle()


def test_a_player_is_reminded_by_their_own_club_and_then_loses_on_both_sites(network, table, ann, bob, clock):
    table.play(MURUS_WIN[:2])
    ann.inbox(), bob.inbox()
    let_pass(network, clock, 2)
    clock.shift(DAY / 2)
    assert any("Move by" in mail.body for mail in ann.inbox()) and bob.inbox() == []
    let_pass(network, clock, 1)
    assert table.agreed("result", "reason") == ("0-1", "timeout")
    assert "You won" in bob.inbox()[-1].body


def test_a_move_made_in_time_counts_however_late_it_arrives(network, north, south, table, clock):
    table.play(MURUS_WIN[:2])
    network.fault = lambda: "dropped"
    let_pass(network, clock, 2)
    table.white.move(MURUS_WIN[2])
    let_pass(network, clock, 10)
    assert table.black.see()["status"] == table.white.see()["status"] == "active"
    assert refusal(table.black.post("claim"))[1] == "not_allowed"
    network.fault = lambda: None
    assert table.agreed("ply", "status", "deadline") == (3, "active", "2027-03-16T12:00:00Z")


def test_a_vacation_moves_the_deadline_that_the_opponent_sees(network, table_for, ann):
    table = table_for(vacation=True)
    table.play(MURUS_WIN[:2])
    assert ann.api.put("/me/vacation", days=5).status_code == 200
    ann.site.work()
    assert table.agreed("deadline") == "2027-03-09T12:00:00Z"
    assert "on vacation" in table.black.page()


def test_time_is_given_once(network, table):
    network.fault = lambda: "doubled"
    table.black.post("give-time", hours=24)
    assert table.agreed("deadline") == "2027-03-05T12:00:00Z"


def test_a_friendly_clock_is_claimed_through_the_club_that_keeps_it(network, table_for, bob, clock):
    table = table_for(clock={"days_per_move": 1, "friendly": True})
    table.play(MURUS_WIN[:2])
    assert refusal(table.black.post("claim"))[1] == "not_allowed"
    let_pass(network, clock, 2)
    assert "[claim]" in bob.inbox()[-1].body
    assert table.black.post("claim").status_code == 200
    assert table.agreed("result", "reason") == ("0-1", "timeout")


def test_after_thirty_days_of_silence_nobody_loses_and_both_are_told(
    network, north, south, table, ann, bob, clock
):
    table.play(MURUS_WIN[:3])
    south.is_up = False
    let_pass(network, clock, 29)
    assert table.white.see()["status"] == "active"
    let_pass(network, clock, 2)
    assert (table.white.see()["status"], table.white.see()["reason"]) == ("aborted", "club_away")
    assert "nobody loses" in ann.inbox()[-1].body
    south.is_up = True
    network.settle()
    assert table.agreed("result", "reason") == ("*", "club_away")
    assert "nobody loses" in bob.inbox()[-1].body


def test_our_own_absence_does_not_count_against_the_other_club(network, south, table, clock):
    south.is_up = False
    table.white.move("d1-d3")
    network.settle()
    clock.shift(timedelta(days=40))
    network.settle()
    assert table.white.see()["status"] == "active"
