"""Two real sites are linked on their desks, and their members play each other."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import wait_for
from tests.support.web.browsing import Visitor
from tests.support.web.open_shell import ServiceWithShell

_NAME_AND_OPERATOR = """
from games.club.models.club import the_club
from games.club.players.models import Player
club = the_club()
club.name = "{club}"
club.save()
Player.objects.filter(username="{name}").update(is_superuser=True)
"""


@pytest.fixture
def chairs(chromium, tmp_path):
    """An operator of each of two clubs."""
    folders = [tmp_path / name for name in ("north", "south")]
    for folder in folders:
        folder.mkdir()
    north, south = (ServiceWithShell(folder, GALA_WEBHOOKS_ALLOW_PRIVATE="1") for folder in folders)
    with (
        north,
        south,
        chromium.new_context(base_url=north.url) as one,
        chromium.new_context(base_url=south.url) as other,
    ):
        ann, bob = Visitor(one, north).join("ann"), Visitor(other, south).join("bob")
        for chair, club in ((ann, "Northern Gala Society"), (bob, "Southern Club")):
            chair.site.python(_NAME_AND_OPERATOR.format(club=club, name=chair.name))
        yield ann, bob
        assert ann.errors == bob.errors == []
    assert "Traceback" not in north.output() + south.output()


def reload_until(visitor, text):
    """These pages do not follow the other site by themselves."""
    visitor.page.wait_for_load_state()
    wait_for(lambda: visitor.page.reload() and visitor.page.get_by_text(text).count(), text, pause=0.3)


def test_two_clubs_link_and_play_a_game_and_a_match(chairs):
    ann, bob = chairs
    ann.open("/desk/links")
    ann.page.get_by_label("The other club's address").fill(bob.site.url)
    ann.press("Ask for a link")
    ann.sees("Its operator has been asked")
    bob.open("/desk")
    bob.press("Clubs that ask for a link")
    bob.audit("links")
    bob.press("Northern Gala Society")
    bob.audit("link-asked")
    bob.press("Accept")
    bob.sees("Your members challenge its members")

    ann.open("/challenges/new?audience=lobby")
    ann.page.get_by_label("Show it in linked clubs too").check()
    ann.audit("link-new-game")
    ann.page.get_by_text("More", exact=True).click()
    ann.page.get_by_label("White").check()
    ann.press("Create the challenge")
    bob.open("/lobby")
    reload_until(bob, "Northern Gala Society")
    bob.audit("link-lobby")
    bob.press("View")
    bob.press("Accept")
    ann.play("b3-d5")
    bob.play("j7-i6")
    expect(ann.page.get_by_role("heading", name="Your turn")).to_be_visible()

    bob.site.stop()
    ann.play("b2-b4")
    ann.sees("on its way to the other club")
    ann.audit("link-game")
    bob.site.start()
    expect(ann.page.locator(".news").get_by_text("on its way")).to_be_hidden(timeout=60_000)

    ann.open("/desk/links")
    ann.press("Southern Club")
    ann.audit("link")
    ann.press("Propose a team match")
    ann.page.get_by_label("Name").fill("North against South")
    ann.audit("match-new")
    ann.press("Propose the match")
    ann.sees("has yet to accept it")
    bob.open("/tournaments")
    reload_until(bob, "North against South")
    bob.press("North against South")
    bob.press("Accept")
    bob.press("Join")
    reload_until(ann, "bob")
    ann.press("Join")
    ann.sees("Start the match")
    ann.audit("match-open")
    with ann.page.expect_navigation():
        ann.start("match")
    reload_until(ann, "Each board plays two games")
    ann.audit("match")
    ann.page.get_by_role("link", name="bob").click()
    ann.sees("A member of a linked club")
    ann.audit("link-profile")
