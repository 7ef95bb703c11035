from playwright.sync_api import expect

from tests.support.web.browsing import PHONE


def test_a_newcomer_on_a_small_phone_learns_and_asks_for_a_hint(visit):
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
