import re
import subprocess
import sys

import pytest

from games.core import costly_work
from games.learning import hints
from games.play.models import Game
from tests.support.people import play, refusal, start_game
from tests.support.service import ROOT
from tests.support.short_games import MURUS_WIN


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(hints, "SECONDS", 0.05)


def against_easy(client):
    return client.post("/computer", {"rules": "murus", "side": "white", "level": "easy"}).url.split("/")[-1]


def hint_on_page(client, game):
    seen = Game.objects.get(pk=game)
    return client.post(f"/games/{game}/hint", {"ply": seen.ply, "position": seen.position})


def test_a_visitor_is_shown_a_move_to_confirm(client, db):
    game = against_easy(client)
    assert '<button id="hint">' in client.get(f"/games/{game}").text
    page = hint_on_page(client, game)
    assert "The computer would play this." in page.text
    assert Game.objects.get().ply == 0
    move = re.search(r'id="confirm-1"[^>]* value="(.*?)"', page.text)[1]
    client.post(
        f"/games/{game}/move",
        {"ply": 0, "position": Game.objects.get().position, "move": move, "confirmed": "yes"},
    )
    assert Game.objects.get().move_list == [move]
    assert '<button id="hint" disabled>' in client.get(f"/games/{game}").text
    assert hint_on_page(client, game).status_code == 409


def test_the_hint_finds_a_win(ann, bob):
    game = start_game(ann, bob, rules="murus")
    play(game, ann, bob, MURUS_WIN[:-1])
    assert refusal(ann.api.post(f"/games/{game}/hint")) == (403, "fair_play")
    assert 'id="hint"' not in ann.browser.get(f"/games/{game}").text
    bob.player.kind = "computer"
    bob.player.save(update_fields=["kind"])
    hint = ann.api.post(f"/games/{game}/hint").json()
    assert ann.move(game, hint["move"], hint["ply"]).json()["result"] == "1-0"
    assert refusal(ann.api.post(f"/games/{game}/hint")) == (409, "game_over")


def test_refusals(ann, bob):
    game = against_easy(ann.browser)
    assert refusal(bob.api.post(f"/games/{game}/hint")) == (403, "not_your_game")
    assert refusal(ann.api.post(f"/games/{game}/hint", ply=2)) == (409, "stale_ply")
    start_game(ann, bob, rules="murus")
    assert refusal(ann.api.post(f"/games/{game}/hint")) == (403, "fair_play")
    assert "one of your running games" in hint_on_page(ann.browser, game).text
    ann.move(game, "d1-d3")
    assert refusal(ann.api.post(f"/games/{game}/hint")) == (409, "not_your_turn")


def test_hints_draw_on_the_allowance_of_costly_work(ann, monkeypatch, clock):
    game = against_easy(ann.browser)
    monkeypatch.setattr(costly_work, "SECONDS_A_MINUTE", 0)
    monkeypatch.setattr(costly_work.time, "thread_time", iter(range(100)).__next__)
    assert ann.api.post(f"/games/{game}/hint").status_code == 200
    assert refusal(ann.api.post(f"/games/{game}/hint")) == (429, "throttled")
    assert hint_on_page(ann.browser, game).status_code == 429


def test_a_web_process_does_not_load_the_engine_until_it_is_asked(tmp_path):
    script = "import sys, gala_site.wsgi, gala_site.urls; print('games.engine' in sys.modules)"
    environment = {"PYTHONPATH": str(ROOT), "GALA_DATA_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert done.stdout == "False\n", done.stderr
