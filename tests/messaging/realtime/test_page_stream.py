"""What a browser's stream is told, and what it costs."""

import asyncio
import json
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from games.core.refusal import Refusal
from games.desk.moderation.actions import suspend
from games.desk.personal_data.credentials import sign_out_everywhere
from games.desk.personal_data.deletion import delete_account
from games.messaging.mail import local_mailbox
from games.messaging.realtime import followers, news, page_stream, versions
from games.messaging.realtime.followers import Follower
from games.play.models import Game
from games.web.common import live
from tests.support.people import start_game


def told(browser, *topics, **environ):
    response = browser.get("/live", {"topics": " ".join(topics)}, **environ)
    assert response["Content-Type"] == "text/event-stream"
    return json.loads(response.text.removeprefix("data: "))


def follower_of(browser, *topics):
    response = browser.get("/live", {"topics": " ".join(topics)}, **{live.FOLLOWER_KEY: None})
    return response.wsgi_request.META[live.FOLLOWER_KEY]


def test_what_is_not_ones_own_looks_like_what_does_not_exist(game, ann, bob, eve):
    private, key = start_game(ann, bob, private=True), ann.player.pk
    hers = [f"game:{private}", f"chat:{private}", f"chat:{game}", f"home:{key}", f"waiting:{key}"]
    nonsense = ["game:none", "chat:", "home:None", "waiting:x", "home:²", "game:a:b", "ü"]
    assert None not in told(ann.browser, *hers).values()
    for stranger in (eve.browser, Client()):
        assert told(stranger, f"game:{game}", *hers, *nonsense) == {
            f"game:{game}": "0",
            **dict.fromkeys(hers + nonsense),
        }


def test_a_visitor_follows_their_own_game_against_the_computer(db):
    visitor = Client()
    visitor.post("/computer", {"rules": "gala", "level": "easy", "side": "white"})
    topic = f"game:{Game.objects.get().pk}"
    assert (told(visitor, topic), told(Client(), topic)) == ({topic: "0"}, {topic: None})


def test_the_mailbox_is_followed_only_with_its_key(db):
    browser = Client()
    assert told(browser, "mailbox") == {"mailbox": None}
    browser.get("/mailbox", {"key": local_mailbox.key()})
    assert told(browser, "mailbox") != {"mailbox": None}


def test_chat_plans_and_private_games_wake_no_watcher(game, ann, bob):
    private = start_game(ann, bob, private=True)
    topics = ["watch", f"game:{game}", f"chat:{game}", f"game:{private}", f"home:{bob.player.pk}"]
    listener = page_stream.PageListener(follower_of(Client(), *topics))
    listener.update(*followers.read([listener.follower]))
    listener.has_news.clear()
    long_ago = timezone.now() - timedelta(days=1)
    seen, _ = news.unseen_events(long_ago, set())

    def wakes():
        names = news.unseen_events(long_ago, seen)[1]
        listener.update(*followers.read([listener.follower]))
        return bool(listener.interests & (names | versions.also_concerned(names))), listener.has_news.is_set()

    ann.api.post(f"/games/{game}/chat", text="Hello")
    bob.api.put(f"/games/{game}/conditional-moves", ply=0, lines=[["b3-d5", "a7-b6"]])
    ann.move(private, "b3-d5")
    assert wakes() == (False, False)
    ann.move(game, "c2-e4")
    assert wakes() == (True, True)


def test_the_home_page_changes_with_what_it_shows_and_not_with_plans(game, ann, bob):
    home, waiting = f"home:{ann.player.pk}", f"waiting:{ann.player.pk}"
    seen = [told(ann.browser, home, waiting)]
    assert f'data-live="{home} {seen[0][home]}"' in ann.browser.get("/").text
    bob.api.put(f"/games/{game}/conditional-moves", ply=0, lines=[["c2-e4", "a7-b6"]])
    assert told(ann.browser, home, waiting) == seen[0]
    for change in (
        lambda: ann.move(game, "b3-d5"),
        lambda: bob.api.post(f"/games/{game}/chat", text="Hello"),
        lambda: bob.api.post("/challenges", rules="gala", opponent="ann"),
        lambda: ann.api.post("/challenges", rules="gala"),
        lambda: bob.move(game, "a7-b6"),
    ):
        change()
        seen.append(told(ann.browser, home, waiting))
    assert len({each[home] for each in seen}) == len(seen)
    assert [each[waiting] for each in seen] == list("100001")


def test_reading_the_chat_shows_in_ones_other_tabs_and_not_to_the_opponent(game, ann, bob):
    chat = f"chat:{game}"

    def version(person):
        current = told(person.browser, chat)[chat]
        assert f'data-live="{chat} {current}"' in person.browser.get(f"/games/{game}").text
        return current

    line = bob.api.post(f"/games/{game}/chat", text="Hello").json()["id"]
    hers, his = version(ann), version(bob)
    ann.api.put(f"/games/{game}/chat/read", up_to=line)
    assert version(ann) != hers
    assert version(bob) == his


@pytest.mark.parametrize(
    "end",
    [
        lambda ann: ann.browser.post("/accounts/logout/"),
        lambda ann: Session.objects.update(expire_date=timezone.now()),
        lambda ann: sign_out_everywhere(ann.player),
        lambda ann: suspend(ann.player, timezone.now()),
        lambda ann: delete_account(ann.player, "ann", timezone.now()),
    ],
    ids=["signed out", "expired", "signed out everywhere", "suspended", "deleted"],
)
def test_a_stream_ends_with_its_session(game, ann, end):
    follower = follower_of(ann.browser, f"chat:{game}")
    assert followers.read([follower]) == [{f"chat:{game}": ""}]
    end(ann)
    assert followers.read([follower]) == [None]


def test_many_streams_cost_the_queries_of_two(ann, bob, eve, django_assert_num_queries):
    everybody = []
    for one, other in ((ann, bob), (bob, eve), (eve, ann)):
        game, key = start_game(one, other), one.player.pk
        topics = [f"game:{game}", f"chat:{game}", f"home:{key}", f"waiting:{key}", "watch"]
        everybody += [follower_of(one.browser, *topics), follower_of(Client(), *topics)]
    for crowd in (everybody[:2], everybody * 50):  # one member and one visitor, then 150 of each
        with django_assert_num_queries(9):
            followers.read(crowd)
    with django_assert_num_queries(1):
        news.unseen_events(timezone.now() - news.LOOK_BACK, set())


@pytest.mark.parametrize(("client", "most"), [(7, 30), ("192.0.2.1", 100)])
def test_a_player_or_an_address_has_only_so_many_streams(monkeypatch, client, most):
    async def open_too_many():
        hub, follower = page_stream.PageHub(), Follower(frozenset(), client)
        with ExitStack() as streams:
            for _ in range(most):
                streams.enter_context(hub.listening(follower))
            with pytest.raises(Refusal, match=f"{most} browsers"):
                streams.enter_context(hub.listening(follower))
            streams.enter_context(hub.listening(Follower(frozenset(), "another")))
        with hub.listening(follower):
            pass

    monkeypatch.setattr(page_stream, "news", news.News())
    asyncio.run(open_too_many())


def test_openings_and_topics_are_limited(db, client, monkeypatch):
    monkeypatch.setattr(live, "OPENINGS_A_MINUTE", 2)
    asked = [" ".join(map(str, range(101))), "x" * 41, "watch"]
    assert [client.get("/live", {"topics": topics}).status_code for topics in asked] == [422, 422, 429]


def test_a_refresh_leaves_messages_alone(game, ann):
    refresh = {"HX-Request": "true"}
    ann.browser.post(f"/games/{game}/note", {"text": "A plan"})
    assert "Saved." not in ann.browser.get("/", headers=refresh).text
    assert "Saved." in ann.browser.get(f"/games/{game}").text
