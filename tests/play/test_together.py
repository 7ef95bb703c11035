"""Two at one screen, and a room full of people behind one address."""

import html
import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.club.models import Club
from games.club.players.models import Player
from games.learning.models import LineReview
from games.rules import RULE_SETS, pgn
from games.web.accounts import visitors
from tests.support.people import play, start_game, work
from tests.support.short_games import MURUS_WIN

START = "/together?rules=murus&white=Ann&black=%3Cb%3EBo"


def after(client, url, *moves):
    for move in moves:
        url = client.post(url, {"move": move}).url
    return url


def test_a_whole_game_with_its_result_record_and_review_on_a_closed_site(db, client):
    Club(pk=1, members_only=True).save()
    url = after(client, START, *MURUS_WIN)
    page = Client().get(url).text
    assert "Ann won: White broke through." in page and "<b>Bo" not in page
    assert client.post(url, {"move": "c7-c5"}).status_code == 200
    record = client.get(url.replace("?", "/pgn?")).text
    assert '[Black "<b>Bo"]\n[Result "1-0"]' in record
    assert list(map(str, pgn.read(record, RULE_SETS["gala"]).replay.moves)) == MURUS_WIN
    review = client.post(url.replace("?", "/review?")).url
    assert "<progress" in client.get(review).text
    client.post(review), work()
    line, better = map(html.unescape, re.findall(r'/together/review/\d+[^"]+', client.get(review).text)[:2])
    assert client.get(line, follow=True).resolver_match.url_name == "analysis"
    assert "would play" in client.post(better, {"reveal": "yes"}).text
    assert (LineReview.objects.count(), Player.objects.exclude(kind="computer").count()) == (1, 0)


def test_the_house_rules_hold_and_undo_takes_back_an_ending_and_then_a_move(db, client):
    url = after(client, "/together", "b3-d5", "a7-b6", *["d5-e5", "b6-a6", "e5-d5", "a6-b6"] * 2)
    assert "the same position occurred three times" in client.get(url).text
    url = client.post(url, {"undo": "yes"}).url
    resigned = client.post(url, {"end": "black"}).url
    assert "White won: Black resigned." in client.get(resigned).text
    assert client.post(resigned, {"undo": "yes"}).url == url


def test_the_board_can_face_the_mover_and_a_bad_move_or_link_is_explained(db, client):
    assert "black at the bottom" in client.get(after(client, f"{START}&facing=yes", "d1-d3")).text
    assert "white at the bottom" in client.get(after(client, START, "d1-d3")).text
    assert "Nothing stands on d4" in client.post(START, {"move": "d4-d6"}).text
    links = ("rules=chess", "moves=a1-a9", "moves=x", "end=x&white=%0A")
    assert [client.get(f"/together?{each}").status_code for each in links] == [404, 422, 422, 200]


def test_it_gives_no_review_of_one_s_own_running_game(ann, bob):
    play(start_game(ann, bob, rules="murus"), ann, bob, MURUS_WIN[:8])
    review = f"/together/review?rules=murus&end=draw&moves={'.'.join(MURUS_WIN[:10])}"
    assert ann.browser.post(review, follow=True).status_code == 403


def test_a_class_of_thirty_behind_one_address_plays_three_games_each(db):
    pupils = [Client() for _ in range(30)]
    terms = {"rules": "murus", "level": "easy", "side": "white"}
    assert {each.post("/computer", terms).status_code for each in pupils * 3} == {302}


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/computer", {"rules": "gala", "level": "easy", "side": "white"}),
        ("/learn/gala-king", {"move": "d3xe3"}),
    ],
)
def test_a_script_without_cookies_adds_few_rows_and_keeps_no_other_address_out(db, monkeypatch, path, form):
    monkeypatch.setattr(visitors, "SESSIONS_AN_HOUR", 3)
    for address in ["127.0.0.1"] * 6 + ["127.0.0.2"]:
        Client(REMOTE_ADDR=address).post(path, form)
    assert Session.objects.count() == 4
