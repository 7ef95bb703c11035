"""The game screen in a second engine. Playwright cannot drive a stock Firefox, so Mozilla's own driver does."""

import json
import subprocess

import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette

from tests.support.servers import free_port, program, wait_for
from tests.support.service import Service

_MEASURE = """
const box = (selector) => document.querySelector(selector).getBoundingClientRect();
const isInView = ({ top, bottom, right }) => top >= 0 && bottom <= innerHeight && right <= innerWidth;
const parts = ["#board", ".player.top", ".player.bottom", "#status h2", ".next-step button"];
return [parts.filter((part) => !isInView(box(part))), Math.round(box("#board").width), innerWidth, innerHeight];
"""


@pytest.fixture
def firefox(tmp_path):
    port, nowhere, profile = free_port(), free_port(), tmp_path / "profile"
    # Whatever Firefox would fetch by itself goes to a closed port. Loopback bypasses a proxy.
    preferences = {"marionette.port": port, "network.proxy.type": 1, "network.proxy.failover_direct": False}
    for scheme in ("http", "ssl"):
        preferences |= {f"network.proxy.{scheme}": "127.0.0.1", f"network.proxy.{scheme}_port": nowhere}
    preferences |= {"network.proxy.allow_bypass": False, "network.dns.disabled": True}
    profile.mkdir()
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (profile / "user.js").write_text("\n".join(lines))
    command = [program("firefox-esr", "Firefox"), "--headless", "--marionette", "--profile", profile]
    with subprocess.Popen(command, env={"HOME": str(tmp_path)}, stderr=subprocess.DEVNULL) as process:
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.start_session(timeout=60)
            driver.timeout.implicit = 15
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def resize(firefox, width, height):
    frame = firefox.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
    firefox.set_window_rect(width=width + frame[0], height=height + frame[1])


def test_a_visitor_moves_on_a_small_screen_and_sees_the_answer_arrive(firefox, tmp_path):
    click = lambda selector: firefox.find_element(By.CSS_SELECTOR, selector).click()
    status = lambda: firefox.execute_script("return document.querySelector('#status')?.innerText ?? ''")
    with Service(tmp_path) as site:
        # Firefox makes no window narrower than 500 px.
        for width, height, smallest_board in ((500, 553, 320), (844, 340, 270)):
            resize(firefox, width, height)
            firefox.navigate(site.url)
            click("[name=level][value=easy]")
            wait_for(lambda: "Your turn" in status(), "the game")
            wait_for(lambda: firefox.execute_script("return document.readyState") == "complete", "its script")
            click("#square-b3")
            click("#square-d5")
            wait_for(lambda: "b3-d5" in status(), "the question")
            out_of_view, board, *size = firefox.execute_script(_MEASURE)
            assert (out_of_view, size) == ([], [width, height]) and board >= smallest_board
            click("#confirm-1")
            wait_for(
                lambda: "bot-easy played" in firefox.page_source and "Your turn" in status(), "the answer"
            )
