"""What `gala serve` takes when idle, and what a browser loads for a game."""

import time

from playwright.sync_api import sync_playwright

from tests.benchmarks.memory import megabytes
from tests.benchmarks.speed import report
from tests.support.servers import program


def measure(stack):
    with stack.site() as site:
        site.players(2)
        [session], [game] = site.call("sign_in", "p0"), site.call("start_games", "gala", [0], 100, 100)
        with site:
            kilobytes = _page_weight(site, f"/games/{game}", session)
            time.sleep(30)  # the first mails are out, and every sweep has run
            report.bounded(
                "idle `gala serve`, PSS in all", sum(megabytes(site.process.pid).values()), "MB", 450
            )
        report.bounded("a game page at ply 100 with all its files, as transferred", kilobytes, "kB", 100)


def _page_weight(site, path, session):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium", "Chromium")).new_page()
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
        finished = []
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(site.url + path, wait_until="networkidle")
        return sum(request.sizes()["responseBodySize"] for request in list(finished)) / 1000
