from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.club.players.models import Player
from games.messaging.notifications.deadline_calendar import calendar_of
from games.play.models import Game, Ruling
from tests.support.club.rulings import OPENING, lost_on_time, rule, try_ruling
from tests.support.mails import reply
from tests.support.people import play, refusal, start_game, work
from tests.support.short_games import GALA_WIN
from tests.support.web.forms import drawn_form

pytestmark = pytest.mark.usefixtures("clock")

DAY = timedelta(days=1)


def deadline_in(game):
    return Game.objects.get(pk=game).deadline - timezone.now()


def check_games():
    call_command("checkgames", stdout=StringIO(), stderr=StringIO())


def test_only_an_arbiter_rules_and_never_on_their_own_game(game, ada, ann, bob, eve):
    assert refusal(try_ruling(eve, game, "annul")) == (403, "not_an_arbiter")
    assert refusal(try_ruling(ada, start_game(ada, bob), "annul")) == (403, "not_an_arbiter")
    Player.objects.filter(username__in=["ann", "eve"]).update(is_superuser=True)
    assert refusal(try_ruling(ann, game, "annul")) == (403, "not_an_arbiter")
    assert rule(eve, game, "annul")["arbiter"] == {"username": "eve"}


def test_an_operator_names_and_dismisses_arbiters(game, eve, ada):
    Player.objects.filter(username="ada").update(is_superuser=True)
    ada.player.refresh_from_db()
    api = ada.with_scopes("operate")
    assert drawn_form(ada.browser, "/desk/arbiters", "Name an arbiter")(name=" @Eve").status_code == 302
    assert api.put("/club/arbiters/eve").status_code == 204
    listed = [(each["username"], each["operator"]) for each in api.get("/club/arbiters").json()["results"]]
    assert listed == [("ada", True), ("eve", False)]
    assert refusal(api.put("/club/arbiters/bot-easy")) == (409, "not_allowed")
    rule(eve, game, "add_time", side="white", hours=1)
    assert api.delete("/club/arbiters/EVE").status_code == 204
    assert refusal(try_ruling(eve, game, "annul")) == (403, "not_an_arbiter")


@pytest.mark.parametrize(
    "body",
    [
        {"kind": "annul", "reason": " \u200e "},
        {"kind": "annul", "reason": "x" * 1001},
        {"kind": "annul", "hours": 3},
        {"kind": "add_time", "hours": 3},
        {"kind": "add_time", "side": "white", "hours": 0},
        {"kind": "set_result", "result": "*"},
        {"kind": "replace_entrant"},
    ],
)
def test_a_malformed_ruling_changes_nothing(game, ada, body):
    assert refusal(try_ruling(ada, game, **body)) == (422, "invalid_request")
    assert not Ruling.objects.exists()


def test_added_time_is_shown_and_told_to_both(game, ada, ann, bob):
    ann.inbox(), bob.inbox()
    bob.api.patch("/me", mail_mode="digest")
    rule(ada, game, "add_time", side="White", hours=48, reason="<b>Storm</b>\nresign")
    assert deadline_in(game) == 5 * DAY
    for person in (ann, bob):
        [mail] = person.inbox()
        assert "ada added 2 days to the clock of ann." in mail.body
        assert "<b>Storm</b> [resign]" in mail.body
        assert "&lt;b&gt;Storm" in person.browser.get(f"/games/{game}").text
    [listed] = bob.api.get(f"/games/{game}/rulings").json()["results"]
    assert (listed["kind"], listed["side"], listed["hours"]) == ("add_time", "white", 48)


def test_leave_stops_one_clock_in_all_games_and_costs_no_vacation(clock, game, ada, ann, bob, eve):
    private, own = start_game(eve, ann, private=True), start_game(ann, ada)
    vacation = ann.api.get("/me/vacation").json()
    clock.shift(DAY)
    rule(ada, game, "grant_leave", side="white", days=10, all_games=True)
    assert '<span class="detail">on vacation' in bob.browser.get(f"/games/{game}").text
    assert [deadline_in(each) / DAY for each in (game, private, own)] == [12, 2, 2]
    play(private, eve, ann, "b3-d5")
    assert deadline_in(private) == 13 * DAY
    assert ann.api.get("/me/vacation").json() == vacation
    assert refusal(ada.api.get(f"/games/{private}")) == (404, "not_found")
    clock.shift(DAY)
    rule(ada, game, "grant_leave", side="white", days=1)
    assert deadline_in(game) == 3 * DAY


def test_a_reopened_game_runs_like_any_other(clock, ada, ann, bob):
    game = lost_on_time(clock, ann, bob)
    rule(ada, game, "reopen")
    state = ann.see(game)
    assert [state[name] for name in ("status", "result", "reason", "ended_at")] == ["active", "*", None, None]
    assert deadline_in(game) == 3 * DAY
    ruling, turn = ann.inbox()
    assert all("Move by" in mail.body and "reopened the game" in mail.body for mail in (ruling, turn))
    assert "It is ann's turn." in bob.inbox()[0].body
    assert game.encode() in calendar_of(ann.player, timezone.now())
    assert '[Termination "unterminated"]' in ann.api.get(f"/games/{game}/pgn").getvalue().decode()
    check_games()
    clock.shift(2 * DAY)
    assert "Reminder" in ann.inbox()[0].body
    reply(ann, ruling, "b2-b4")
    assert ann.see(game)["ply"] == 3
    clock.shift(3 * DAY)
    work()
    assert ann.see(game)["result"] == "1-0"


def test_a_reopening_reaches_whoever_muted_the_game_or_wants_no_mail(game, ada, ann, bob):
    ann.api.put(f"/games/{game}/mute", muted=True)
    bob.api.patch("/me", mail_mode="none")
    ann.api.post(f"/games/{game}/resign")
    work()
    rule(ada, game, "reopen")
    assert [len(person.inbox()) for person in (ann, bob)] == [2, 1]


def test_a_result_that_was_not_sent_yet_is_not_sent_after_a_reopening(clock, game, ada, ann, bob):
    bob.api.patch("/me", mail_mode="digest")
    play(game, ann, bob, "b3-d5")
    ann.api.post(f"/games/{game}/resign")
    ann.inbox()
    rule(ada, game, "reopen")
    bob.inbox()
    clock.shift(DAY)
    [digest] = bob.inbox()
    assert "1 game is waiting" in digest.body
    assert "won" not in digest.body


def test_an_old_confirmation_does_not_resign_a_reopened_game(turn_mail, game, ada, ann):
    [question] = reply(ann, turn_mail, "resign")
    reply(ann, question, "resign")
    rule(ada, game, "reopen")
    ann.inbox()
    assert "Please confirm" in reply(ann, question, "resign")[0].body
    assert ann.see(game)["status"] == "active"


@pytest.mark.parametrize(("spent", "left"), [(1, 9), (9, 3)])
def test_a_bank_is_reopened_as_it_was_with_at_least_three_days(clock, ada, ann, bob, spent, left):
    game = start_game(ann, bob, clock={"bank_days": 10, "increment_days": 1, "max_days": 10})
    clock.shift(spent * DAY)
    bob.api.post(f"/games/{game}/resign")
    clock.shift(30 * DAY)
    rule(ada, game, "reopen")
    assert deadline_in(game) == left * DAY


def test_the_computer_plays_on_in_a_reopened_game(ada, ann):
    challenge = ann.api.post("/challenges", rules="murus", opponent="bot-easy", side="black", private=False)
    game = challenge.json()["game"]
    ann.api.post(f"/games/{game}/resign")
    work()
    rule(ada, game, "reopen")
    work()
    assert ann.see(game)["ply"] == 1


def test_what_cannot_be_reopened(game, ada, ann, bob):
    assert refusal(try_ruling(ada, game, "reopen")) == (409, "game_running")
    play(game, ann, bob, GALA_WIN)
    assert refusal(try_ruling(ada, game, "reopen")) == (409, "not_allowed")
    rule(ada, game, "annul")
    assert refusal(try_ruling(ada, game, "reopen")) == (409, "not_allowed")
    left = start_game(ann, bob)
    bob.api.post("/me/delete", username="bob")
    assert refusal(try_ruling(ada, left, "reopen")) == (409, "not_allowed")
    assert [each["reason"] for each in ann.api.get(f"/games/{game}/rulings").json()["results"]] == [""]


def test_a_result_on_the_board_can_be_overruled_and_still_passes_the_check(game, ada, ann, bob):
    play(game, ann, bob, GALA_WIN)
    bob.inbox()
    assert rule(ada, game, "set_result", result="½–½")["previous_result"] == "1-0"
    assert "changed the result from 1-0 to 1/2-1/2" in bob.inbox()[0].body
    assert refusal(try_ruling(ada, game, "set_result", result="1/2-1/2")) == (409, "not_allowed")
    record = ann.api.get(f"/games/{game}/pgn").getvalue().decode()
    assert '[Result "1/2-1/2"]' in record
    assert '[Termination "adjudication"]' in record
    check_games()
    Game.objects.update(result="0-1")
    with pytest.raises(CommandError):
        check_games()


def test_annulling_a_running_game_aborts_it_with_one_mail(ada, ann, bob):
    game = start_game(ann, bob, rated=True)
    play(game, ann, bob, OPENING)
    bob.inbox()
    rule(ada, game, "annul")
    assert [ann.see(game)[name] for name in ("status", "result", "reason")] == ["aborted", "*", "annulled"]
    assert ann.api.get("/leaderboard?rules=gala").json()["results"] == []
    [mail] = bob.inbox()
    assert "ada annulled the game." in mail.body
    assert [each["type"] for each in bob.api.get("/events").json()["results"]][-2:] == [
        "game_over",
        "ruling_made",
    ]
    check_games()


def test_a_double_tap_and_a_stale_page_rule_once(game, ada):
    first, second = (drawn_form(ada.browser, f"/games/{game}/rulings", "Add time") for _ in range(2))
    assert [first(side="white", reason="Ill").status_code for _ in range(2)] == [302, 302]
    stale = second(side="white", reason="Typed with care")
    assert (stale.status_code, "Typed with care" in stale.text) == (409, True)
    body = {"kind": "add_time", "side": "white", "hours": 24, "reason": "Ill"}
    for _ in range(2):
        ada.api.request("POST", f"/games/{game}/rulings", body, headers={"Idempotency-Key": "k"})
    assert deadline_in(game) == 7 * DAY
