"""A finger on a small screen. It taps where things are, and never scrolls to reach them."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

UPRIGHT = {"viewport": {"width": 375, "height": 553}, "has_touch": True, "is_mobile": True}
SIDEWAYS = UPRIGHT | {"viewport": {"width": 844, "height": 340}}
SMALLEST_BOARD = {375: 320, 844: 270}

_ESSENTIALS = "#board, .player strong, .clock, #status h2, .next-step :is(button, a)"
_IS_OUT_OF_SIGHT = """(element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const points = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  return !points.every((point) => element.contains(document.elementFromPoint(...point)));
}"""


def is_in_sight(locator):
    """On the screen, with nothing over it."""
    expect(locator).to_be_visible()
    return not locator.evaluate(_IS_OUT_OF_SIGHT)


def tap(locator):
    assert is_in_sight(locator), locator
    box = locator.bounding_box()
    locator.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def tap_move(visitor, move):
    for square in re.findall(r"[a-j]\d+", move):
        tap(visitor.square(square))


def assert_game_fits(page, name=""):
    """Returns where the board and the toolbar are."""
    if name and (folder := os.environ.get("SCREENSHOTS")):
        page.screenshot(
            path=Path(folder) / f"{name}-{page.viewport_size['width']}.png", animations="disabled"
        )
    hidden, scrolled, width, board, toolbar = page.evaluate(
        f"""() => [
          [...document.querySelectorAll("{_ESSENTIALS}")].filter({_IS_OUT_OF_SIGHT}).map((each) => each.outerHTML.slice(0, 120)),
          scrollY, document.documentElement.scrollWidth,
          ...["#board", ".toolbar"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()),
        ]"""
    )
    assert (hidden, scrolled, width) == ([], 0, page.viewport_size["width"])
    assert min(board["width"], board["height"]) >= SMALLEST_BOARD[width]
    assert toolbar["bottom"] <= page.viewport_size["height"] + 0.5
    return board, toolbar
