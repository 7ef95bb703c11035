"""The analysis board draws moves and steps before the server has answered."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_nothing_is_lost import SlowLink
from tests.support.web.browsing import PHONE


def shows(visitor, **pieces):
    for square, piece in pieces.items():
        expect(visitor.square(square)).to_have_accessible_name(f"{square}, {piece}" if piece else square)


def on_a_slow_link(visit, query=""):
    ann = visit(**PHONE)
    ann.open(f"/analysis?{query}")
    return ann, SlowLink(ann.page, r"/analysis\?")


@pytest.mark.parametrize(
    ("rules", "moves", "pieces"),
    [
        (
            "gala",
            "b3-d5 a7-b6 c2-e4 b6-a6",
            {"d5": "white pawn", "e4": "white pawn", "b6": "", "a6": "black pawn"},
        ),
        (
            "murus",
            "c1-c3 d7-d5 h1-h3 a7-a5",
            {"c1": "", "c2": "white wall", "d6": "black wall", "a5": "black wall"},
        ),
    ],
)
def test_quick_moves_appear_before_any_answer_and_stay(visit, rules, moves, pieces):
    ann, link = on_a_slow_link(visit, f"rules={rules}")
    for move in moves.split():
        ann.click_move(move)
    shows(ann, **pieces)
    for move in moves.split():
        link.let_through()
        expect(ann.page.locator(".tree")).to_contain_text(move)
        shows(ann, **pieces)
    expect(ann.page).to_have_url(re.compile(f"moves={moves.replace(' ', '.')}&at=0.4$"))


def test_an_early_tap_on_a_wall_of_ones_own_is_a_move(visit):
    ann, link = on_a_slow_link(visit, "rules=murus")
    for move in ("c1-c3", "d7-d5", "a1-c3"):
        ann.click_move(move)
    shows(ann, a1="", b2="white wall")
    link.let_through(2)
    shows(ann, c3="white tower")


def test_a_typed_move_a_step_and_another_line_appear_before_any_answer(visit):
    ann, link = on_a_slow_link(visit, "moves=b3-d5.a7-b6_1.j7-i6")
    ann.press("j7-i6")
    shows(ann, i6="black pawn", b6="")
    expect(ann.page.locator(".tree [aria-current]")).to_have_text("j7-i6")
    ann.page.get_by_label("Type a move to try").press_sequentially("C2 e4\n")
    shows(ann, e4="white pawn")
    ann.press("One move back")
    shows(ann, e4="", i6="black pawn")
    link.let_through(3)
    expect(ann.page).to_have_url(re.compile("_1.j7-i6.c2-e4&at=1.2$"))


def test_an_early_move_that_is_not_legal_is_taken_back_with_the_reason(visit):
    ann, link = on_a_slow_link(visit)
    for move in ("b3-d5", "a7-a2", "c2-e4"):
        ann.click_move(move)
    link.let_through(2)
    expect(ann.page.locator("#status .error")).to_contain_text("pawn")
    shows(ann, d5="white pawn", a7="black pawn", a2="white bishop", e4="")


def test_a_failed_request_leads_back_to_the_last_confirmed_position(visit):
    ann, link = on_a_slow_link(visit)
    for move in ("b3-d5", "a7-b6", "c2-e4"):
        ann.click_move(move)
    link.let_through()
    link.next_request().abort()
    ann.sees("That may not have reached the site")
    shows(ann, d5="white pawn", b6="", e4="")
    ann.click_move("j7-i6")
    link.let_through()
    expect(ann.page).to_have_url(re.compile("moves=b3-d5.j7-i6&"))


def test_a_piece_tapped_early_is_still_selected_after_the_answer(visit):
    ann, link = on_a_slow_link(visit)
    ann.click_move("b3-d5")
    ann.square("a7").click()
    link.let_through()
    shows(ann, b6="can move here")
