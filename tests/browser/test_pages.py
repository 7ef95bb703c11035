"""Every page, for axe and for width."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browsing import PASSWORD, PHONE

PUBLIC = "/ /lobby /computer /players /leaderboard /watch /tournaments /rules/gala /rules/murus /accounts/login/ /accounts/signup/ /accounts/password/reset/ /nowhere"
OWN = (
    "/ /challenges/new /settings /settings/tokens /accounts/email/ /accounts/password/change/ /accounts/2fa/ "
    "/accounts/logout/ /games/nosuchgame /settings/vacation /settings/blocked /tournaments/new /settings/apps /settings/webhooks /settings/data /settings/data/delete"
)


def name_of(path):
    return path.strip("/").replace("/", "-") or "home"


@pytest.mark.parametrize("path", PUBLIC.split())
def test_a_visitor_s_pages(visit, path):
    visitor = visit()
    visitor.page.goto(path)
    visitor.audit(f"visitor-{name_of(path)}")


def test_a_new_player_s_pages(visit):
    player = visit().join("newcomer")
    for path in OWN.split():
        player.page.goto(path)
        player.audit(f"new-{name_of(path)}")
    player.page.goto("/accounts/2fa/totp/activate/")
    player.page.get_by_label("Password").fill(PASSWORD)
    player.press("Confirm")
    player.sees("Authenticator secret")
    player.audit("two-factor")


def test_a_busy_player_s_pages(visit, site):
    player, rival = visit().join("busy"), site.player("a-rival-with-a-very-long-name0")
    me = player.remote
    for rules in ("gala", "murus", "gala-holy-centre"):
        me.start_game(rival, rules=rules)
        theirs = rival.start_game(me, rules=rules, clock=None)
    me.post(f"/games/{theirs}/resign")
    rival.post("/challenges", rules="murus")
    me.post("/challenges", rules="gala")
    challenge = rival.post("/challenges", rules="gala", opponent="busy", private=True).json()["id"]
    game = rival.start_game(me)
    rival.move(game, "b3-d5", 0)
    for name, path in {"home": "/", "lobby": "/lobby", "challenge": f"/challenges/{challenge}"}.items():
        player.page.goto(path)
        player.audit(f"busy-{name}")
    player.open_mail(game[:4])
    player.audit("mail")
    player.page.goto(player.page.url + "/html")
    player.audit("mail-html")
    player.page.goto("/mailbox")
    player.audit("mailbox")


def test_the_api_s_documentation_loads_from_this_site_alone(visit, site):
    visitor, asked = visit(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.page.goto("/api/docs")
    visitor.sees("Play moves from any position")
    assert [url for url in asked if not url.startswith((site.url, "data:"))] == []
    visitor.audit("api-docs")


@pytest.mark.parametrize("language", ["de", "es", "fi"])
def test_a_translation_fits_a_phone(visit, site, language):
    player = visit(locale=language, **PHONE).join()
    me = player.remote
    game, _ = (
        me.start_game(site.player(f"rival-{language}")),
        me.post("/challenges", rules="murus", opponent="bot-easy", side="white"),
    )
    for path in [*PUBLIC.split(), *OWN.split(), "/settings/mail", "/analysis", f"/games/{game}"]:
        player.page.goto(path)
        assert player.page.evaluate(
            "[document.documentElement.lang, document.documentElement.scrollWidth]"
        ) == [language, 360], path
    player.square("b3").click()
    assert re.fullmatch(r"b3, .*(Bauer|peón|sotilas).*", player.square("b3").get_attribute("aria-label"))
    assert "c4, d5" in player.page.locator("#announcer").text_content()


def test_choosing_a_language_keeps_the_analysis(visit):
    visitor = visit()
    visitor.page.goto("/analysis")
    visitor.click_move("b3-d5")
    visitor.sees("Black to move")
    visitor.press("Español")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "es")
    visitor.sees("b3-d5")
