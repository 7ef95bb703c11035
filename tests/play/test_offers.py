import random
from datetime import timedelta

import pytest

from games.play.models import Game
from games.play.record import replay_of
from games.rules import RULE_SETS
from games.rules.replay import Replay
from tests.support.mails import reply
from tests.support.people import play, refusal, start_game


def do(person, game, what):
    return person.api.post(f"/games/{game}/{what}")


@pytest.mark.parametrize("answer", ["draw/accept", "draw/offer"])
def test_a_draw_by_agreement(game, ann, bob, answer):
    assert do(ann, game, "draw/offer").json()["draw_offer"] == "white"
    assert refusal(do(ann, game, "draw/accept")) == (409, "no_offer")
    state = do(bob, game, answer).json()
    assert (state["result"], state["reason"], state["draw_offer"]) == ("1/2-1/2", "agreement", None)


def test_an_offer_outlives_one_s_own_move_and_the_opponent_s_move_declines_it(game, ann, bob):
    do(ann, game, "draw/offer")
    assert play(game, ann, bob, "b3-d5")["draw_offer"] == "white"
    play(game, ann, bob, "a7-b6")
    assert refusal(do(bob, game, "draw/accept")) == (409, "no_offer")


def test_a_declined_offer_cannot_be_repeated_in_one_position(game, ann, bob):
    do(ann, game, "draw/offer")
    do(bob, game, "draw/decline")
    assert refusal(do(ann, game, "draw/offer")) == (409, "limit_reached")
    assert ann.see(game)["draw_offer"] is None


def test_draws_by_mail(game, ann, bob):
    bob.inbox()
    reply(ann, ann.inbox()[0], "b3-d5\nDraw?")
    [turn] = bob.inbox()  # one mail says both
    assert "ann offers a [draw]" in turn.body
    assert "You declined" in reply(bob, turn, "decline draw\na7-b6")[0].body
    ann.inbox()
    reply(bob, turn, "offer a draw")
    [question] = ann.inbox()
    assert "(1/2-1/2)" in reply(ann, question, "accept")[0].body


@pytest.mark.parametrize(
    ("moves", "left"), [("b3-d5 a7-b6 c2-e4", 2), ("b3-d5 a7-b6 c2-e4 b6-a6", 2), ("b3-d5", 0)]
)
def test_a_takeback_returns_to_before_one_s_own_move(game, ann, bob, moves, left):
    play(game, ann, bob, moves.split()[:left])
    cached = lambda: Game.objects.values("ply", "position", "last_route", "quiet_plies").get()
    before = cached()
    play(game, ann, bob, moves.split()[left:])
    ann.inbox(), bob.inbox()
    do(ann, game, "takeback/offer")
    reply(bob, bob.inbox()[0], "accept")
    assert cached() == before
    assert ["let you take back" in mail.body for mail in ann.inbox()] == [True]
    assert ann.move(game, "h2-f4").json()["moves"] == [*moves.split()[:left], "h2-f4"]


def test_a_mail_from_before_a_takeback_cannot_play_into_another_position(game, ann, bob):
    play(game, ann, bob, "b3-d5")
    old = bob.inbox()[-1]
    do(ann, game, "takeback/offer"), do(bob, game, "takeback/accept")
    play(game, ann, bob, "c2-e4")
    bob.inbox()
    assert "an earlier turn" in reply(bob, old, "a7-b6")[0].body


@pytest.mark.parametrize(
    "terms", [{"days_per_move": 2}, {"bank_days": 2, "increment_days": 0, "max_days": 2}]
)
def test_a_takeback_never_loses_on_time(clock, ann, bob, terms):
    game = start_game(ann, bob, clock=terms, vacation=False)
    play(game, ann, bob, "b3-d5 a7-b6")
    for step in (
        lambda: ann.move(game, "c2-e4"),
        lambda: (do(ann, game, "takeback/offer"), do(bob, game, "takeback/accept")),
    ):
        clock.shift(timedelta(days=2, minutes=-1))
        step()
    assert min(ann.see(game)["time_left"].values()) >= 86400
    clock.shift(timedelta(hours=23))
    assert ann.move(game, "h2-f4").status_code == 201


def test_when_there_is_no_takeback(game, ann, bob):
    rated = start_game(ann, bob, rated=True)
    play(rated, ann, bob, "b3-d5")
    assert (
        refusal(do(ann, rated, "takeback/offer"))
        == refusal(do(ann, game, "takeback/offer"))
        == (409, "not_allowed")
    )
    play(game, ann, bob, "b3-d5")
    do(ann, game, "takeback/offer")
    play(game, ann, bob, "a7-b6")
    assert refusal(do(bob, game, "takeback/accept")) == (409, "no_offer")


def test_aborting_only_before_both_have_moved(game, ann, bob):
    late = start_game(ann, bob)
    play(game, ann, bob, "b3-d5"), play(late, ann, bob, "b3-d5 a7-b6")
    assert do(ann, game, "abort").json()["status"] == "aborted"
    assert refusal(do(ann, late, "abort")) == (409, "not_allowed")


def test_a_rematch_exchanges_sides_and_keeps_the_terms(ann, bob):
    game = start_game(ann, bob, rules="murus", private=True, clock={"days_per_move": 5})
    assert refusal(do(ann, game, "rematch")) == (409, "not_allowed")
    do(ann, game, "resign")
    bob.inbox()
    assert do(ann, game, "rematch").json()["id"] == do(ann, game, "rematch").json()["id"]
    assert "ann challenges you" in bob.inbox()[0].subject
    state = bob.see(do(bob, game, "rematch").json()["game"])
    assert (state["white"]["username"], state["rules"], state["private"], state["clock"]) == (
        "bob",
        "murus",
        True,
        {"days_per_move": 5},
    )


def test_a_note_is_its_writer_s_alone(game, ann, bob):
    ann.browser.post(f"/games/{game}/note", {"text": "\r\n</textarea> watch e5"})
    assert ann.api.get(f"/games/{game}/note").json() == {"text": "\n</textarea> watch e5"}
    assert "&lt;/textarea&gt; watch e5" in ann.browser.get(f"/games/{game}").text
    assert "watch e5" not in bob.api.get(f"/games/{game}/note").text + bob.browser.get(f"/games/{game}").text
    assert refusal(ann.api.put(f"/games/{game}/note", text="x" * 10_001)) == (422, "invalid_request")


def test_a_takeback_can_be_asked_again_for_another_move(clock, game, ann, bob):
    for move in ("b3-d5", "c2-e4"):
        clock.shift(timedelta(minutes=1))
        ann.move(game, move)
        assert ann.api.post(f"/games/{game}/takeback/offer").status_code == 200
        bob.api.post(f"/games/{game}/takeback/accept")


def test_a_conditional_reply_does_not_decline_a_draw(game, ann, bob):
    bob.api.put(f"/games/{game}/conditional-moves", ply=0, lines=[["b3-d5", "a7-b6"]])
    ann.api.post(f"/games/{game}/draw/offer")
    assert ann.move(game, "b3-d5").json().items() >= {"ply": 2, "draw_offer": "white"}.items()
    assert "ann offers a [draw]" in bob.inbox()[-1].body


@pytest.mark.parametrize("plies", [1, 2, 3, 30])
def test_a_takeback_leaves_what_the_moves_give(ann, bob, plies):
    game = start_game(ann, bob)
    line = Replay(RULE_SETS["gala"], RULE_SETS["gala"].start())
    while len(line.moves) < plies:  # it captures where it can, but spares the kings
        moves = [move for move in line.legal_moves if line.position.pieces[move.target].upper() != "K"]
        line.play(max(random.Random(len(line.moves)).sample(moves, 5), key=lambda move: move.takes).text)
    assert plies < 30 or line.quiet_plies < plies - 1
    play(game, ann, bob, " ".join(map(str, line.moves)))
    asker, other = (ann, bob) if plies % 2 else (bob, ann)
    asker.api.post(f"/games/{game}/takeback/offer")
    other.api.post(f"/games/{game}/takeback/accept")
    stored = Game.objects.get()
    replay = replay_of(stored)
    assert (stored.ply, stored.position, stored.quiet_plies, stored.last_route) == (
        plies - 1,
        str(replay.position),
        replay.quiet_plies,
        list(replay.route(plies - 1)),
    )
