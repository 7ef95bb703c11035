from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db.models import QuerySet

from games.play.actions import timeouts
from games.play.models import Game
from tests.support.people import play, refusal, start_game, work

pytestmark = pytest.mark.usefixtures("clock")

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)


def test_the_first_move_gets_its_full_time_however_old_the_challenge(clock, ann, bob):
    challenge = ann.api.post("/challenges", rules="gala", clock={"days_per_move": 1}).json()["id"]
    clock.shift(9 * DAY)
    assert bob.api.post(f"/challenges/{challenge}/accept").json()["deadline"] == "2027-03-11T12:00:00Z"


def test_the_sweep_ends_a_game_at_its_deadline_and_tells_both(clock, game, ann, bob):
    play(game, ann, bob, "b3-d5 a7-b6")
    ann.inbox(), bob.inbox()
    clock.shift(3 * DAY - SECOND)
    ann.inbox()
    assert Game.objects.get().is_active
    clock.shift(SECOND)
    [lost], [won] = ann.inbox(), bob.inbox()
    assert lost.body.startswith("You lost.\n\nbob played [a7-b6].\n\nbob won: White ran out of time. (0-1)")
    assert won.body.startswith("You won.")


@pytest.mark.parametrize("moves", ["", "b3-d5"])
def test_a_game_that_both_have_not_moved_in_is_aborted(clock, game, ann, bob, moves):
    play(game, ann, bob, moves)
    work()
    clock.shift(3 * DAY)
    assert "aborted" in ann.inbox()[-1].body
    assert (ann.see(game)["status"], ann.see(game)["result"]) == ("aborted", "*")


def test_a_late_move_is_refused_before_any_sweep(clock, game, ann, bob):
    play(game, ann, bob, "b3-d5 a7-b6")
    work()
    clock.shift(3 * DAY)
    assert refusal(ann.move(game, "c2-e4")) == (409, "game_over")
    assert ann.see(game)["reason"] == "timeout"


def test_without_a_clock_nothing_ends(clock, ann, bob):
    game = start_game(ann, bob, clock=None)
    clock.shift(900 * DAY)
    work()
    assert ann.move(game, "b3-d5").json()["deadline"] is None


def test_a_game_that_raises_is_put_off_and_blocks_no_other(clock, ann, bob, monkeypatch):
    broken, sound = start_game(ann, bob, clock={"days_per_move": 1}), start_game(ann, bob)
    work()
    clock.shift(3 * DAY)
    judge = timeouts.judge_clock
    with monkeypatch.context() as patch:
        patch.setattr(
            timeouts, "judge_clock", lambda game, now: 1 / 0 if game.pk == broken else judge(game, now)
        )
        work()
    assert [ann.see(game)["status"] for game in (broken, sound)] == ["active", "aborted"]
    clock.shift(timedelta(minutes=1))
    work()
    assert ann.see(broken)["status"] == "aborted"


def test_a_vacation_waits_for_no_game_while_it_holds_another(ann, bob):
    """The sweep marks the same games in any order, so on PostgreSQL the two could deadlock."""
    games, waited_for = [start_game(ann, bob) for _ in range(3)], []
    select_for_update = QuerySet.select_for_update

    def noted(rows, **options):
        if rows.model is Game and not options.get("skip_locked"):
            waited_for.append(rows)
        return select_for_update(rows, **options)

    before = [ann.see(each)["deadline"] for each in games]
    with patch.object(QuerySet, "select_for_update", noted):
        ann.api.put("/me/vacation", days=2)
    assert waited_for == []
    assert all(ann.see(each)["deadline"] > old for each, old in zip(games, before, strict=True))
