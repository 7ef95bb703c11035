from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.play.models import Game
from games.play.record import replay_of
from games.rules import RULE_SETS
from tests.support.people import Person, play, refusal, start_game
from tests.support.short_games import GALA_WIN, MURUS_WIN


def test_a_new_game(clock, game, ann):
    state = ann.see(game)
    assert len(state.pop("legal_moves")) == 29
    assert state.items() >= {
        "id": game, "rules": "gala", "white": {"username": "ann"}, "black": {"username": "bob"},
        "status": "active", "position": RULE_SETS["gala"].setup, "ply": 0, "turn": "white", "moves": [],
        "result": "*", "reason": None, "deadline": "2027-03-04T12:00:00Z",
    }.items()  # fmt: skip


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [("gala", GALA_WIN, "kings_in_centre"), ("murus", MURUS_WIN, "breakthrough")],
)
def test_a_game_to_its_result(ann, bob, rules, moves, reason):
    game = start_game(ann, bob, rules=rules)
    state = play(game, ann, bob, moves)
    assert (state["status"], state["result"], state["reason"], state["moves"]) == (
        "finished",
        "1-0",
        reason,
        moves,
    )
    assert (state["turn"], state["deadline"], state["legal_moves"]) == (None, None, [])
    assert str(replay_of(Game.objects.get()).position) == state["position"]
    assert refusal(bob.move(game, "a7-a5")) == (409, "game_over")
    assert ann.move(game, moves[-1], len(moves) - 1).status_code == 200


def test_the_same_move_again_changes_nothing(game, ann, bob):
    play(game, ann, bob, "b3-d5 a7-b6")
    before = ann.see(game)
    again = ann.move(game, "B3 D5", 0)
    assert (again.status_code, again.json()) == (200, before)
    assert bob.move(game, "a7b6", 1).status_code == 200
    assert refusal(bob.move(game, "b3-d5", 0)) == (409, "stale_ply")


def test_refusals(game, ann, bob, eve):
    assert refusal(eve.move(game, "b3-d5")) == (403, "not_your_game")
    assert refusal(bob.move(game, "a7-b6")) == (409, "not_your_turn")
    assert refusal(ann.move(game, "b3-d5", 2**70)) == (409, "stale_ply")
    assert refusal(ann.move(game, "")) == refusal(ann.move(game, "x" * 999)) == (422, "malformed_move")
    assert refusal(ann.move(game, "b3-b4")) == (422, "illegal_move")
    assert refusal(ann.api.post(f"/games/{game}/moves", move="b3-d5")) == (422, "invalid_request")
    assert refusal(ann.api.post(f"/games/{game}/moves", move="b3-d5", ply=0, position="x")) == (
        409,
        "stale_ply",
    )
    assert refusal(ann.move("nosuchgame", "b3-d5", 0)) == (404, "not_found")
    assert ann.see(game)["ply"] == 0


def test_an_ambiguous_move_names_both(ann, bob):
    game = start_game(ann, bob, rules="murus-advanced")
    play(game, ann, bob, "c1-c3 d7-d5 a1-c3 b7-d5 c3-c5 f7-d5 e1-e3 a7-a5 g1-e3 h7-h5 e3-c5 g7-g5")
    response = ann.move(game, "c5 d5")
    assert refusal(response) == (422, "ambiguous_move")
    assert "c5xd5 or c5*d5" in response.json()["detail"]


@pytest.mark.parametrize(
    "moves",
    ["h1-g2 c10-d9 g2-h1 d9-c10 " * 2, "b3-d5 a7-b6 " + "d5-c5 b6-a6 c5-d5 a6-b6 " * 2],
)
def test_the_third_occurrence_is_a_draw_whether_or_not_it_is_the_setup(game, ann, bob, moves):
    *earlier, last = moves.split()
    assert play(game, ann, bob, earlier)["status"] == "active"
    state = play(game, ann, bob, [last])
    assert (state["result"], state["reason"]) == ("1/2-1/2", "repetition")


def test_the_count_of_quiet_moves_ends_a_game_and_a_capture_resets_it(ann, bob):
    quiet, sharp = start_game(ann, bob), start_game(ann, bob)
    for game in (quiet, sharp):
        play(game, ann, bob, "b3-d5 b8-d6")
    Game.objects.update(quiet_plies=199)
    assert ann.move(quiet, "c2-e4").json()["reason"] == "no_captures"
    assert ann.move(sharp, "d5xd6").json()["status"] == "active"


def test_resigning_loses_on_either_turn(game, ann, bob, eve):
    assert refusal(eve.api.post(f"/games/{game}/resign")) == (403, "not_your_game")
    response = bob.api.post(f"/games/{game}/resign")
    assert (response.status_code, response.json()["result"], response.json()["reason"]) == (
        200,
        "1-0",
        "resignation",
    )
    assert refusal(ann.api.post(f"/games/{game}/resign")) == (409, "game_over")


def test_a_move_takes_a_fixed_number_of_queries(game, ann, bob, django_assert_num_queries):
    play(game, ann, bob, GALA_WIN[:20])
    # Token, lock, pauses, and repetitions; game, move and event, which PostgreSQL stores in one; and two for the transaction.
    with django_assert_num_queries(9):
        assert ann.move(game, GALA_WIN[20], 20).status_code == 201


@pytest.mark.django_db(transaction=True)
def test_of_moves_sent_at_once_exactly_one_is_played():
    ann, bob = Person("ann"), Person("bob")
    moves = ["b3-d5", "c2-e4", "h2-f4", "i3-g5"]
    clients, barrier = [ann.with_scopes("play") for _ in moves], Barrier(len(moves))

    def send(client, move):
        barrier.wait()
        try:
            return client.post(f"/games/{game}/moves", move=move, ply=0).status_code
        finally:
            connection.close()

    for _ in range(5):
        game = start_game(ann, bob)
        with ThreadPoolExecutor(len(moves)) as pool:
            statuses = list(pool.map(send, clients, moves))
        assert sorted(statuses) == [201, 409, 409, 409]
        assert ann.see(game)["moves"] == [moves[statuses.index(201)]]
