import re

import pytest
from django.contrib import admin
from django.test import Client

from games.club.players.models import Player
from games.messaging.mail import local_mailbox
from tests.support.people import play, start_game, work
from tests.support.short_games import GALA_WIN

HTMX = {"HX-Request": "true"}


def post_move(person, game, move, **fields):
    state = person.see(game)
    fields = {"move": move, "ply": state["ply"], "position": state["position"]} | fields
    return person.browser.post(f"/games/{game}/move", fields)


def test_home_pages_many_games_in_a_fixed_number_of_queries(ann, bob, django_assert_num_queries):
    waiting = start_game(bob, ann)
    games = [start_game(ann, bob, clock={"days_per_move": 9}) for _ in range(25)]
    urgent = start_game(ann, bob, clock={"days_per_move": 1})
    with django_assert_num_queries(13):
        first = ann.browser.get("/")
    shown = re.findall(r'<a href="/games/(\w+)">', first.text + ann.browser.get("/?page=2").text)
    assert shown == [urgent, *games, waiting]
    assert "(26) Your games" in first.text


def test_everybody_sees_who_is_on_vacation(ann, bob, client):
    path, mark = f"/games/{start_game(ann, bob)}", '<span class="detail">on vacation'
    browsers = ann.browser, bob.browser, client
    assert [each.get(path).text.count(mark) for each in browsers] == [0, 0, 0]
    assert bob.api.put("/me/vacation", days=2).status_code == 200
    assert [each.get(path).text.count(mark) for each in browsers] == [1, 1, 1]


def test_the_game_page_takes_a_fixed_number_of_queries(game, ann, bob, django_assert_num_queries):
    play(game, ann, bob, GALA_WIN[:20])
    with django_assert_num_queries(6):
        ann.browser.get(f"/games/{game}")
    with django_assert_num_queries(3):
        assert ann.browser.get(f"/games/{game}?version=20", headers=HTMX).status_code == 204


def test_a_move_is_confirmed_unless_the_player_has_turned_that_off(game, ann, bob):
    assert "Play b3-d5?" in post_move(ann, game, "b3 d5").text
    assert ann.see(game)["ply"] == 0
    ann.browser.post("/settings", {"time_zone": "UTC"})
    post_move(ann, game, "b3 d5")
    assert ann.see(game)["ply"] == 1


def test_after_a_move_a_button_leads_to_the_next_game(game, ann, bob):
    other = start_game(ann, bob)
    page = ann.browser.get(post_move(ann, game, "b3-d5", confirmed="yes")["Location"])
    assert f'href="/games/{other}">Next game' in page.text


def test_a_refused_move_stays_in_the_box_as_text(game, ann):
    page = post_move(ann, game, '"><script>')
    assert page.status_code == 422
    assert 'value="&quot;&gt;&lt;script&gt;"' in page.text


@pytest.mark.parametrize("query", ["after=-1", "after=999", "after=x", "square=z99", "selected=b3&square=d5"])
def test_no_link_changes_or_breaks_a_game(game, ann, query):
    assert ann.browser.get(f"/games/{game}?{query}").status_code == 200
    assert ann.browser.get(f"/games/{game}/act?action=resign").status_code == 405
    assert ann.see(game)["ply"] == 0


def test_anybody_watches_a_public_game_and_nobody_a_private_one(client, ann, bob, eve):
    public, private = start_game(ann, bob), start_game(ann, bob, private=True)
    assert "ann to move" in client.get(f"/games/{public}").text
    assert post_move(eve, public, "b3-d5", confirmed="yes").status_code == 403
    assert [viewer.get(f"/games/{private}").status_code for viewer in (client, eve.browser)] == [404, 404]


def test_a_player_who_was_signed_out_returns_to_the_game(client, game):
    headers = HTMX | {"Referer": f"http://testserver/games/{game}"}
    assert (
        client.post(f"/games/{game}/move", headers=headers)["HX-Redirect"]
        == f"/accounts/login/?next=/games/{game}"
    )


def test_the_mailbox_opens_only_with_its_key(game, settings, tmp_path):
    settings.EMAIL_BACKEND, settings.GALA_DATA_DIR = (
        "games.messaging.mail.local_mailbox.MailboxBackend",
        tmp_path,
    )
    work()
    for url in (
        "/mailbox",
        f"/mailbox/{local_mailbox.numbers()[0]}",
        f"/mailbox/{local_mailbox.numbers()[0]}/html",
    ):
        settings.GALA_LOCAL_MAILBOX = True
        client = Client()
        for tried in ({}, {"key": ""}, {"key": "wröng"}, {"key": local_mailbox.key()[:-1]}):
            assert client.get(url, tried).status_code == 403
        assert client.post(f"/mailbox/{local_mailbox.numbers()[0]}/reply").status_code == 403
        assert client.get(url, {"key": local_mailbox.key()}).status_code == 200
        client.post("/accounts/logout/")
        assert client.get(url).status_code == 200
        assert client.get(url, headers={"Host": "rebound.example"}).status_code == 400
        settings.GALA_LOCAL_MAILBOX = False
        assert client.get(url).status_code == 404


def test_every_page_of_the_administration_opens(game, ann):
    work()
    Player.objects.filter(username="ann").update(is_staff=True, is_superuser=True)
    for model in admin.site._registry:
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        urls = [
            listing,
            f"{listing}?q=ann",
            *(f"{listing}{row.pk}/change/" for row in model.objects.all()[:1]),
        ]
        assert [ann.browser.get(url).status_code for url in urls] == [200] * len(urls), listing


def test_a_skipped_turn_comes_last_until_it_is_played(ann, bob):
    first, second, third = (start_game(ann, bob, clock={"days_per_move": days}) for days in (1, 2, 3))
    assert ann.browser.post(f"/games/{first}/skip").url == f"/games/{second}"
    ann.move(second, "b3-d5")
    assert f'href="/games/{third}"' in ann.browser.get(f"/games/{second}").text
    assert ann.browser.post(f"/games/{third}/skip").url == f"/games/{first}"
    assert ann.browser.post(f"/games/{first}/skip").url == f"/games/{third}"
    play(first, ann, bob, "b3-d5 a7-b6")
    assert f'href="/games/{first}"' in ann.browser.get(f"/games/{second}").text


def test_games_to_watch_come_in_pages(client, ann, bob):
    games = [start_game(ann, bob) for _ in range(25)]
    for game in games:
        ann.move(game, "b3-d5", 0)
    first, second = client.get("/watch"), client.get("/watch?page=2")
    assert 'href="?page=2"' in first.text
    assert [game.pk for page in (first, second) for game in page.context["page"]] == games[::-1]


def test_the_account_s_pages_share_one_tab_of_the_settings(ann):
    ann.player.set_password("slow and steady 42")
    ann.player.save()
    ann.browser.force_login(ann.player)
    inner = ["/accounts/password/change/", "/accounts/2fa/", "/settings/blocked", "/settings/data"]
    for path in ("/settings", "/settings/tokens", "/accounts/logout/"):
        page = ann.browser.get(path).text
        assert ">Account</a>" in page and not any(f'href="{each}"' in page for each in inner)
    for path in ("/accounts/email/", *inner):
        page = ann.browser.get(path).text
        assert re.search(r'aria-current="true"\s*>Account<', page) and all(
            f'href="{each}"' in page for each in inner
        )


def test_the_footer_has_one_link_that_leads_to_the_rules_of_every_game(client, db):
    footer = client.get("/privacy").text.partition("<footer")[2]
    [link] = re.findall(r'href="(/rules[^"]*)"', footer)
    tabs = client.get(link, follow=True).text.partition("<footer")[0]
    assert set(re.findall(r'href="/rules/(\w+)"', tabs)) == {"gala", "murus"}
