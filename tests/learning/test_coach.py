import json
import re
from datetime import timedelta

import pytest
from django.test import Client

from games.learning.models import CoachSettings, Puzzle, PuzzleResult, ReturningMistake
from games.learning.puzzles import choosing
from games.messaging.mail.inbound.receiving import receive
from tests.support.club.reviews import BLUNDER, PLAYED, blunder_in, finished_game, search_each_game_once
from tests.support.mails import SHAPES, compose, reply
from tests.support.people import play, start_game, work
from tests.support.short_games import MURUS_WIN


@pytest.fixture(autouse=True)
def remembered(monkeypatch, clock):
    search_each_game_once(monkeypatch)


def mails_of(person):
    """A coach's mail takes two rounds: one to record it, and one to send it."""
    work()
    return person.inbox()


def prose(mail):
    """Without the links at its foot, whose random letters can look like a move."""
    return mail.body.partition("~~~")[0]


def coached(person):
    return [mail for mail in mails_of(person) if "Stop the coach's mail" in mail.body]


@pytest.fixture
def over(ann, bob):
    bob.api.put("/me/coach", after_games=True)
    return finished_game(ann, bob)


@pytest.fixture
def question(over, bob):
    [mail] = coached(bob)
    return mail


@pytest.fixture
def better(question, over, bob):
    return blunder_in(bob.api.get(f"/games/{over}/review").json())["better"]


def test_the_result_is_followed_by_the_turning_point_for_whoever_asked(over, ann, bob):
    *_earlier, result, question = mails_of(bob)
    assert "ann won" in result.body
    assert f"At move 5 you played [{PLAYED}]. This allows a breakthrough in 2 moves." in question.body
    assert question.subject == result.subject and question.reply_to != result.reply_to
    assert coached(ann) == []


def test_a_winner_without_a_mistake_is_shown_the_opponents(ann, bob):
    ann.api.put("/me/coach", after_games=True)
    finished_game(ann, bob)
    [mail] = coached(ann)
    assert f"bob played [{PLAYED}]" in mail.body
    assert not ReturningMistake.objects.exists()


def test_replies_are_judged_until_one_is_better(question, better, bob):
    assert better not in prose(question)
    [again] = reply(bob, question, "f7-h5")
    assert "[f7-h5]: This allows a breakthrough in 2 moves." in again.body
    [illegal] = reply(bob, again, "f7-f6")
    assert "two squares away" in illegal.body
    [done] = reply(bob, illegal, better)
    assert "Well found" in done.body and done.reply_to != question.reply_to
    assert f"would play [{better}]" in reply(bob, question, "resign")[0].body


@pytest.mark.parametrize("shape", ["unmarked quote", "html", "word processor"])
def test_the_coachs_own_words_are_never_taken_for_an_answer(question, bob, shape):
    receive(compose(bob.address, question.reply_to[0], **SHAPES[shape]("Hmm", question.body)).as_bytes())
    [answer] = bob.inbox()
    assert "We found no move" in answer.body


def test_the_pipelines_guards_hold(question, better, bob, eve):
    assert reply(bob, question, better, Auto_Submitted="auto-replied") == []
    assert reply(eve, question, better) == []
    [warning] = bob.inbox()
    assert "which is not the address that we have" in warning.body and "Well found" not in warning.body
    assert "Which one" in reply(bob, question, f"{better}\nf7-h5")[0].body
    assert (
        len(
            reply(bob, question, better, Message_ID="<1@x>")
            + reply(bob, question, better, Message_ID="<1@x>")
        )
        == 1
    )
    bob.player.set_password("another one")
    bob.player.save()
    assert any("before your password" in mail.body for mail in reply(bob, question, better))


def test_no_help_by_mail_once_the_position_is_in_a_running_game(question, better, ann, bob):
    play(start_game(ann, bob, rules="murus"), ann, bob, MURUS_WIN[:BLUNDER])
    bob.inbox()
    [answer] = reply(bob, question, "resign")
    assert "keeps silent" in answer.body and better not in answer.body
    assert len(bob.api.get("/games?status=active").json()["results"]) == 1


def test_mistakes_come_back_after_a_week_one_a_day(clock, question, better, ann, bob):
    finished_game(ann, bob)
    coached(bob)
    days = []
    for day in range(1, 10):
        clock.shift(timedelta(days=1))
        days += [(day, mail) for mail in coached(bob)]
        assert bool(bob.api.get("/me/coach/mistakes").json()["results"]) == (day >= 7)
    assert [day for day, _mail in days] == [7, 8]
    assert PLAYED not in prose(days[0][1])
    assert "Well found" in reply(bob, days[0][1], better)[0].body
    assert f"/review/{BLUNDER}" in bob.browser.get("/coach").text


def test_a_digest_reader_gets_it_just_after_the_digest(clock, ann, bob):
    bob.api.patch("/me", mail_mode="digest")
    bob.api.put("/me/coach", after_games=True)
    finished_game(ann, bob)
    assert mails_of(bob) == []
    clock.shift(timedelta(hours=20, minutes=6))
    digest, question = mails_of(bob)
    assert "digest" in digest.subject and "Where the game turned" in question.body


def test_one_click_stops_the_coach_and_nothing_else(clock, question, bob):
    link = re.search("<(.*)>", question.extra_headers["List-Unsubscribe"])[1]
    assert Client().get(link).status_code == 200 and bob.api.get("/me/coach").json()["after_games"]
    Client().post(link)
    assert bob.api.get("/me/coach").json() == {"after_games": False, "daily_puzzles": []}
    assert bob.api.get("/me").json()["mail_mode"] == "instant"
    clock.shift(timedelta(days=8))
    assert coached(bob) == []


def test_the_daily_puzzle_comes_once_a_day(clock, ann):
    counts = []
    for hours in (0, 1, 19, 1, 23):
        clock.shift(timedelta(hours=hours))
        ann.browser.post("/coach", {})
        ann.browser.post("/coach", {"daily_puzzles": ["gala", "murus"]})
        counts.append(len(coached(ann)))
    assert counts == [2, 0, 2, 0, 2]


def test_a_puzzle_is_solved_by_mail_move_by_move(monkeypatch, ann):
    puzzle = Puzzle.objects.filter(rules="murus", length=2).first()
    monkeypatch.setattr(choosing, "daily", lambda rules, day: puzzle)
    ann.api.put("/me/coach", daily_puzzles=["Murus"])
    [mail] = coached(ann)
    [(first, (defence, last))] = puzzle.solution.items()
    assert "win in 2" in mail.body and first not in prose(mail)
    [halfway] = reply(ann, mail, first.upper())
    assert f"answers [{defence}]" in halfway.body
    assert "solves it" in reply(ann, halfway, min(last))[0].body
    assert PuzzleResult.objects.get(player=ann.player).solved
    assert f"[{first}] [{defence}]" in reply(ann, mail, "resign")[0].body


def test_it_is_exported_and_goes_with_the_account(question, over, bob):
    export = json.loads(bob.api.get("/me/export").getvalue())
    assert export["coach"] == [{"after_games": True, "daily_puzzles": []}]
    assert [(each["game"], each["ply"]) for each in export["returning_mistakes"]] == [(over, BLUNDER)]
    bob.api.post("/me/delete", username="bob")
    assert not (CoachSettings.objects.exists() or ReturningMistake.objects.exists())
