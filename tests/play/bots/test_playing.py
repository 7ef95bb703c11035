import re
from datetime import timedelta

import pytest
from django.core import mail
from django.test import Client

from gala_site.celery import app
from games import engine
from games.club.players.models import Player
from games.play import challenge_checks
from games.play.bots import practice
from games.play.models import Game
from games.rules import RULE_SETS
from games.web.lobby import computer
from tests.support.mails import reply
from tests.support.people import refusal, work
from tests.support.servers import free_port
from tests.support.web.accounts import mailed_link, sign_in, sign_up


def challenge(person, **terms):
    return person.api.post(
        "/challenges", **{"rules": "gala", "opponent": "bot-easy", "side": "white"} | terms
    )


def start(person, **terms):
    return challenge(person, **terms).json()["game"]


def click(browser, **form):
    return browser.post("/computer", {"rules": "gala", "side": "white", "level": "easy"} | form)


def move_on_the_page(browser, url, move):
    game = Game.objects.get(pk=url.rpartition("/")[2])
    return browser.post(
        f"{url}/move", {"move": move, "ply": game.ply, "position": game.position, "confirmed": "yes"}
    )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_accepts_at_once_and_plays_unrated(ann, rules):
    made = challenge(ann, rules=rules, opponent="Bot-Medium", side="black", rated=True)
    assert (made.status_code, made.json()["status"], made.json()["rated"]) == (201, "accepted", False)
    work()  # no wake-up reaches it here, so this is the sweep that picks up a lost task
    state = ann.see(made.json()["game"])
    assert (state["ply"], state["white"]["username"], state["ratings"]) == (1, "bot-medium", None)


def test_it_thinks_on_a_queue_of_its_own():
    queue = lambda task: app.amqp.router.route({}, task)["queue"].name
    assert queue("games.play.bots.tasks.answer") == "bots" != queue("games.messaging.mail.tasks.send_mails")


def test_a_whole_game_of_quick_answers_sends_no_mail(clock, ann):
    state = ann.see(start(ann, rules="murus"))
    while state["turn"]:
        ann.move(state["id"], state["legal_moves"][0])
        assert ann.inbox() == []
        state = ann.see(state["id"])
    assert state["ply"] > 4
    assert ann.inbox() == mail.outbox == []


def test_a_late_answer_is_mailed_and_so_is_the_answer_to_a_reply(clock, ann):
    game = start(ann)
    ann.move(game, "b3-d5")
    clock.shift(timedelta(minutes=10))
    work()
    [turn] = ann.inbox()
    assert "bot-easy played" in turn.body
    answers = reply(ann, turn, ann.see(game)["legal_moves"][0]) + ann.inbox()
    assert [each.body.partition(".")[0] for each in answers] == ["Received", "Your turn"]


def test_nobody_loses_to_it_on_time_without_being_told(clock, ann, bob):
    bob.api.patch("/me", reminder_hours=[])
    for person in (ann, bob):
        person.move(start(person, vacation=False), "b3-d5")
    work()
    assert (len(ann.inbox()), len(bob.inbox())) == (0, 1)
    clock.shift(timedelta(hours=69))
    assert "Last reminder" in ann.inbox()[0].body
    clock.shift(timedelta(hours=4))
    assert "You lost" in ann.inbox()[0].body


def test_it_grants_takebacks_declines_draws_and_takes_a_rematch(ann):
    game = start(ann)
    ann.move(game, "b3-d5")
    work()
    for offer in ("takeback", "draw"):
        ann.api.post(f"/games/{game}/{offer}/offer")
        work()
    assert ann.see(game).items() >= {"ply": 0, "draw_offer": None, "status": "active"}.items()
    ann.api.post(f"/games/{game}/resign")
    assert ann.see(ann.api.post(f"/games/{game}/rematch").json()["game"])["black"]["username"] == "ann"


def test_a_failure_in_one_game_holds_up_no_other_and_is_tried_again(clock, ann, monkeypatch):
    broken, sound = start(ann, side="black"), start(ann, side="black", rules="murus")
    choose = engine.choose_move
    with monkeypatch.context() as patch:
        patch.setattr(
            engine, "choose_move", lambda r, *rest: 1 / 0 if r.rules.id == "gala" else choose(r, *rest)
        )
        work()
    assert (ann.see(broken)["ply"], ann.see(sound)["ply"]) == (0, 1)
    clock.shift(timedelta(minutes=1))
    work()
    assert ann.see(broken)["ply"] == 1


def test_a_member_s_use_is_capped(ann, monkeypatch):
    monkeypatch.setattr(challenge_checks, "RUNNING_BOT_GAMES", 1)
    monkeypatch.setattr(challenge_checks, "BOT_GAMES_A_DAY", 2)
    for cause in ("Finish one first", "games a day"):
        game = start(ann)
        assert refusal(challenge(ann)) == (409, "limit_reached")
        if cause == "games a day":
            ann.api.post(f"/games/{game}/resign")
        assert cause in challenge(ann).json()["detail"]
        if cause == "Finish one first":
            ann.api.post(f"/games/{game}/resign")


def test_a_visitor_plays_and_is_nobody_anywhere_else(client, game, eve):
    url = click(client).url
    assert move_on_the_page(client, url, "b3-d5").status_code == 302
    work()
    assert "bot-easy played" in client.get(url).text
    assert url in client.get("/").text
    assert Client().get(url).status_code == eve.browser.get(url).status_code == 404
    for path in ("/settings/tokens", "/challenges/new", "/tournaments/new"):
        assert client.get(path).url.startswith("/accounts/login")
    assert client.post(f"/games/{game}/say", {"text": "hello"}).url.startswith("/accounts/login")
    assert eve.api.get("/players?search=visitor").json()["results"] == []
    assert refusal(challenge(eve, opponent=practice.visitors().get().username)) == (422, "unknown_player")


@pytest.mark.parametrize(
    ("language", "word"), [("en", "Visitor"), ("de", "Gast"), ("es", "Visitante"), ("fi", "Vierailija")]
)
def test_a_visitor_is_called_by_an_ordinary_word(db, language, word):
    browser = Client(headers={"Accept-Language": language})
    url = click(browser).url
    move_on_the_page(browser, url, "b3-d5")
    work()
    pages = [browser.get(path) for path in (url, "/")]
    browser.post(f"{url}/act", {"action": "resign"})
    assert not Game.objects.get().is_active
    browser.post(f"{url}/review/ask")
    pages += [browser.get(url + path, follow=True) for path in ("", "/review", "/analysis")]
    assert {page.status_code for page in pages} == {200}
    assert f"<strong>{word}</strong>" in pages[0].text
    assert [page for page in pages if "visitor-" in page.text] == []
    assert b'[White "Visitor"]' in browser.get(f"{url}/pgn").getvalue()


def test_a_visitor_who_signs_up_keeps_the_game(client, db):
    url = click(client, side="black").url
    client.post(
        "/accounts/signup/", {"username": "new", "email": "new@example.org", "password1": "slow and steady"}
    )
    work()
    client.post(re.search(r"/accounts/confirm-email/\S+/", mail.outbox[0].body)[0])
    assert url in client.get("/").text
    assert Game.objects.get().black.username == "new"
    assert not practice.visitors().exists()


def test_a_visitor_keeps_the_games_when_another_browser_confirms(client, db):
    before = click(client).url
    sign_up(client, "new")
    after = click(client, rules="murus").url
    assert client.get(before).status_code == 200
    Client().post(mailed_link("new@example.org"))
    assert client.get(before).url == f"/accounts/login/?next={before}"
    home = sign_in("new")[0].get("/").text
    assert before in home
    assert after in home


def test_visitors_are_capped_and_forgotten(clock, db, monkeypatch):
    monkeypatch.setattr(computer, "VISITORS_GAMES_A_DAY", 2)
    monkeypatch.setattr(practice, "VISITORS_AN_HOUR", 2)
    assert [click(Client()).status_code for _ in range(3)] == [302, 302, 429]
    assert click(Client(REMOTE_ADDR="127.0.0.2")).status_code == 409
    clock.shift(timedelta(days=8))
    work()
    assert not Game.objects.exists()
    assert sorted(Player.objects.values_list("username", flat=True)) == [
        "bot-easy",
        "bot-hard",
        "bot-medium",
        "bot-my-level",
    ]


def test_the_turn_mail_comes_when_no_reminder_falls_in_the_turn(clock, ann):
    ann.api.patch("/me", reminder_hours=[24])
    game = start(ann, clock={"days_per_move": 1})
    ann.inbox()
    ann.move(game, "b3-d5")
    work()
    assert [each.body[:9] for each in ann.inbox()] == ["Your turn"]


def test_nobody_loses_to_it_while_their_reminder_is_stuck(clock, ann, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    game = start(ann, clock={"days_per_move": 1}, vacation=False)
    ann.move(game, "b3-d5")
    for hours in (0, 0, 21, 4):
        clock.shift(timedelta(hours=hours))
        work()
    assert (ann.see(game)["status"], ann.see(game)["ply"]) == ("active", 2)


def test_a_takeback_that_is_asked_while_it_thinks_is_granted(ann, monkeypatch):
    game, choose = start(ann), engine.choose_move
    monkeypatch.setattr(
        engine, "choose_move", lambda *given: ann.api.post(f"/games/{game}/takeback/offer") and choose(*given)
    )
    ann.move(game, "b3-d5")
    work()
    work()
    assert ann.see(game)["ply"] == 0


def test_a_visitor_s_week_counts_from_the_last_move(clock, db, client):
    click(client)
    clock.shift(timedelta(days=6))
    url = click(client).url
    for days, status in ((2, 200), (6, 404)):
        clock.shift(timedelta(days=days))
        work()
        assert client.get(url).status_code == status
