"""How soon a move shows on the opponent's open page at a linked club, and what links cost a site that has none."""

import random
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.servers import Postgres, Redis, program, wait_for
from tests.support.service import RemotePlayer, Service
from tests.support.short_games import GALA_WIN
from tests.support.web.browsing import Visitor

TARGET = 1.0  # seconds

_MAKE_OPERATOR = """
from games.club.players import accounts, tokens
player = accounts.create_player("chair", "chair@example.org", operator=True)
print(tokens.issue_token(player, "benchmark", ["read", "operate"]))
"""
_COUNT_A_TURN = """
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from games.club.players import accounts, tokens
from games.messaging.mail.tasks import send_mails
from games.play.actions.lifecycle import start_game
from games.play.models import Challenge
from games.play.tasks import dispatch_events
white, black = (accounts.create_player(name, name + "@example.org") for name in ("white", "black"))
game = start_game(Challenge(rules="gala", clock_terms={"days_per_move": 3}), white, black, timezone.now())
client = Client(headers={"Host": "localhost"})
client.force_login(white)
dispatch_events(), send_mails()
with CaptureQueriesContext(connection) as queries:
    client.get("/"), client.get(game.get_absolute_url())
    client.post(game.get_absolute_url() + "/move", {"move": "b3-d5", "ply": 0, "position": game.position, "confirmed": "yes"})
    dispatch_events(), send_mails()
game.refresh_from_db()
assert game.ply == 1
print(len(queries), sum("links_" in each["sql"] for each in queries))
"""


def delays(white, black, game_of_white, game_of_black):
    """From sending each of White's moves until Black's page says "Your turn"."""
    black.open(f"/games/{game_of_black}")
    heading = "[...document.querySelectorAll('h1, h2')].some(each => each.textContent.includes('Your turn'))"
    dice = random.Random(0)
    for ply in range(0, len(GALA_WIN) - 1, 2):
        wait_for(lambda ply=ply: white.get(f"/games/{game_of_white}")["ply"] == ply, "Black's move")
        black.page.wait_for_function(f"() => !{heading}")
        time.sleep(dice.uniform(1.5, 2.5))  # so that a move meets the polls at any point
        began = time.perf_counter()
        assert white.move(game_of_white, GALA_WIN[ply], ply).ok
        black.page.wait_for_function(f"() => {heading}")
        yield time.perf_counter() - began
        assert black.remote.move(game_of_black, GALA_WIN[ply + 1], ply + 1).ok


def measure(name, browser, settings):
    with ExitStack() as stack:
        north, south = (
            stack.enter_context(
                Service(
                    stack.enter_context(tempfile.TemporaryDirectory()),
                    GALA_WEBHOOKS_ALLOW_PRIVATE="1",
                    **settings(stack),
                )
            )
            for _ in range(2)
        )
        for site, other in ((north, south), (south, north)):
            chair = RemotePlayer(site.url, "chair", site.python(_MAKE_OPERATOR).strip())
            assert chair.post("/club/links", url=other.url).ok
        ann, kim = north.player("ann"), south.player("kim")
        bob = Visitor(stack.enter_context(browser.new_context(base_url=south.url)), south).join("bob")
        own = kim.start_game(bob.remote)
        within = list(delays(kim, bob, own, own))
        challenge = ann.post(
            "/challenges", rules="gala", side="white", opponent=f"bob@127.0.0.1:{south.port}"
        ).json()
        [copy] = wait_for(lambda: bob.remote.get("/challenges")["results"], "the challenge")
        theirs = bob.remote.post(f"/challenges/{copy['id']}/accept").json()["id"]
        ours = wait_for(lambda: ann.get(f"/challenges/{challenge['id']}")["game"], "the game")
        across = list(delays(ann, bob, ours, theirs))
    median, local = statistics.median(across), statistics.median(within)
    print(
        f"{name}: {median:.2f} s across a link, and at worst {max(across):.2f} s; "
        f"{local:.2f} s within a club ({median / local:.1f} x)"
    )
    return max(across) <= TARGET


def with_servers(stack):
    postgres, redis = stack.enter_context(Postgres(durable=True)), stack.enter_context(Redis())
    return {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis.url}


def main():
    with tempfile.TemporaryDirectory() as folder:
        service = Service(Path(folder), GALA_TURN_MAIL_DELAY="0").skip_migrations()
        statements, of_links = map(int, service.python(_COUNT_A_TURN).split()[-2:])
    print(f"a turn on a site without links: {statements} statements, of which {of_links} are about links")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium", "Chromium"))
        in_time = [
            measure("SQLite", browser, lambda stack: {}),
            measure("PostgreSQL and Redis", browser, with_servers),
        ]
    sys.exit(bool(of_links) or not all(in_time))


if __name__ == "__main__":
    main()
