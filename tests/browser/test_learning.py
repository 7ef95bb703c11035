import re

from playwright.sync_api import expect

from tests.support.club.reviews import PLAYED
from tests.support.servers import wait_for
from tests.support.short_games import MURUS_WIN
from tests.support.web.browsing import PHONE

REVIEW_WAIT = 300_000  # ms: a review has a low priority, so on a busy machine it waits for the other tests


def test_a_newcomer_on_a_small_phone_goes_from_a_lesson_through_a_game_and_its_review_to_a_puzzle(visit):
    newcomer = visit(**PHONE | {"viewport": {"width": 375, "height": 553}})
    page = newcomer.page
    newcomer.open("/")
    newcomer.press("Learn in five minutes")
    newcomer.audit("learn")
    newcomer.open("/learn/gala-fork")
    board = page.locator("#board").bounding_box()
    newcomer.click_move("d2-d3")
    newcomer.sees("A bishop slides diagonally")
    expect(page.locator(".feedback")).to_be_in_viewport(ratio=1)
    newcomer.click_move("a1-a2")
    newcomer.press("Show me")
    newcomer.sees("Play d2-e8")
    newcomer.square("e8").click()
    newcomer.sees("Black answers c9-b9")
    newcomer.click_move("e8xh7")
    newcomer.sees("That is a fork")
    assert page.locator("#board").bounding_box() == board
    newcomer.audit("lesson")
    newcomer.press("Play against Easy")
    newcomer.press("Hint")
    newcomer.sees("The computer would play this.")
    expect(page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
    newcomer.press("Confirm")
    newcomer.sees("bot-easy played")
    page.get_by_text("Offer or resign").click()
    page.get_by_text("Resign", exact=True).click()
    newcomer.press("Yes, resign")
    expect(page.locator("#review")).to_be_in_viewport(ratio=1)
    newcomer.audit("game-to-review")
    newcomer.press("Review")
    expect(page.locator(".chances")).to_be_visible(timeout=REVIEW_WAIT)
    newcomer.press("Try a puzzle")
    newcomer.press("Show the solution")
    solution = page.locator("#status").get_by_text("Solution:").inner_text()
    newcomer.square(re.findall(r"[a-j]\d+", solution)[1]).click()  # its piece is selected already
    newcomer.sees("That is the solution.")
    newcomer.audit("puzzle")


def test_a_player_is_shown_the_move_that_lost_on_the_site_and_by_the_coach(visit, site):
    bob = visit(**PHONE).join()
    ann, page = site.player("teacher"), bob.page
    bob.open("/learn")
    page.get_by_role("link", name="turning point").click()
    page.get_by_label("turning point").check()
    bob.press("Save")
    bob.audit("coach")
    game = ann.start_game(bob.remote, rules="murus")
    for ply, move in enumerate(MURUS_WIN):
        (bob.remote if ply % 2 else ann).move(game, move, ply).raise_for_status()
    bob.open(f"/games/{game}")
    bob.press("Review")
    expect(page.locator(".chances")).to_be_visible(timeout=REVIEW_WAIT)
    bob.audit("review")
    page.get_by_role("listitem").filter(has_text=PLAYED).get_by_text("Show it on the board").click()
    expect(page).to_have_url(re.compile(rf"moves=[^&]*_9\.{PLAYED}(\.[^.&]+){{3}}&at=1\.9"))
    bob.audit("review-line")
    page.go_back()
    page.get_by_role("listitem").filter(has_text=PLAYED).get_by_text("Find a better move").click()
    bob.click_move(PLAYED)
    bob.sees(f"{PLAYED}:")
    bob.audit("better-move")
    bob.press("Show me")
    bob.sees("The computer would play")
    bob.press("Analyse")
    bob.press("Ask the computer")
    bob.sees("Best:")
    bob.audit("opinion")
    wait_for(lambda: bob.open_mail("teacher vs").get_by_text("Where the game turned").count(), "the coach")
    bob.audit("coach-mail")
