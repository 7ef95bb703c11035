import re

import pytest
from playwright.sync_api import expect

from tests.support.web.browsing import PHONE


@pytest.fixture(scope="module")
def black(site):
    return site.player("opponent")


def sit_down(visitor, black, moves="", **terms):
    white = visitor.join().remote
    game = white.start_game(black, **terms)
    for ply, move in enumerate(moves.split()):
        assert (black if ply % 2 else white).move(game, move, ply).status_code == 201
    visitor.page.goto(f"/games/{game}")
    return game


def count_calls(page, interface, method):
    page.evaluate(
        f"""() => {{
          const original = {interface}.prototype.{method};
          window.calls = 0;
          {interface}.prototype.{method} = function (...given) {{ calls++; return original.apply(this, given); }};
        }}"""
    )


def test_dragging_proposes_a_move_and_nothing_shifts(visit, black):
    ann = visit()
    game = sit_down(ann, black)
    places = lambda: [ann.page.locator(part).bounding_box() for part in ("#board", ".moves")]
    before = places()
    ann.square("b3").drag_to(ann.square("b4"))  # not a legal target
    expect(ann.square("d5")).to_have_accessible_name("d5, can move here")
    ann.square("b3").drag_to(ann.square("d5"))
    ann.sees("Play b3-d5?")
    assert places() == before
    assert black.get(f"/games/{game}")["ply"] == 0
    ann.press("Cancel")
    expect(ann.square("b3")).to_have_accessible_name("b3, white pawn")


def test_tapping_on_a_phone_warns_of_an_open_king_and_calls_gala(visit, black):
    ann = visit(**PHONE)
    game = sit_down(ann, black, "b3-d5 b8-d6 b2-b4 a7-b6 a1-b2 b6-a6 b2-c3 a6-b6 c3-d4 b6-a6")
    ann.square("d4").tap()
    ann.square("e5").tap()
    ann.sees("This leaves your king on e5 open to capture.")
    expect(ann.page.get_by_role("button", name="Confirm")).to_be_in_viewport(ratio=1)
    ann.audit("game-confirm")
    ann.press("Cancel")
    ann.page.get_by_label("Type a move").fill("I3 g5")
    ann.press("Play")
    ann.press("Confirm")
    ann.sees("Waiting for opponent")
    black.move(game, "a6-b5", 11)
    ann.play("c2-e4")
    black.move(game, "b5-c5", 13)
    expect(ann.page.locator("#status")).to_contain_text("Gala!")  # without a reload
    ann.square("i2").tap()
    ann.audit("game-turn")


def test_a_move_by_keyboard_alone(visit, black):
    ann = visit()
    game = sit_down(ann, black)
    ann.square("b3").focus()
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("#announcer")).to_have_text("b3 selected. It can go to c4, d5.")
    for key in ("ArrowUp", "ArrowRight", "Enter"):
        ann.page.keyboard.press(key)
    expect(ann.page.get_by_role("button", name="Confirm")).to_be_focused()
    ann.page.keyboard.press("Enter")
    expect(ann.page.locator("#status")).to_be_focused()
    black.move(game, "a7-b6", 1)
    expect(ann.page.locator("#announcer")).to_contain_text("Your turn opponent played a7-b6.")


def test_arrow_keys_step_through_the_moves_and_the_past_cannot_be_played(visit, black):
    ann = visit()
    sit_down(ann, black, "b3-d5 a7-b6")
    for _ in range(2):
        ann.page.keyboard.press("ArrowLeft")
    expect(ann.square("b3")).to_have_accessible_name("b3, white pawn")
    expect(ann.page.locator(".movable")).to_have_count(0)
    ann.page.keyboard.press("ArrowRight")
    expect(ann.page.get_by_role("link", name="b3-d5")).to_have_attribute("aria-current", "true")
    ann.page.keyboard.press("End")
    expect(ann.square("b6")).to_have_accessible_name("b6, black pawn")


def test_a_stale_page_plays_nothing(visit, black):
    ann = visit()
    game = sit_down(ann, black)
    ann.page.route(re.compile(r"\?version="), lambda route: route.abort())
    ann.click_move("c2-e4")
    ann.sees("Play c2-e4?")
    ann.remote.move(game, "b3-d5", 0)
    black.move(game, "a7-b6", 1)
    ann.press("Confirm")
    ann.sees("The position has changed")
    assert black.get(f"/games/{game}")["moves"] == ["b3-d5", "a7-b6"]


def test_a_move_that_did_not_arrive_is_taken_off_the_board(visit, black):
    ann = visit()
    sit_down(ann, black)
    ann.page.context.set_offline(True)
    ann.click_move("b3-d5")
    ann.sees("That may not have reached the site")
    expect(ann.square("b3")).to_have_accessible_name("b3, white pawn")


def test_without_javascript(visit, black):
    ann = visit(java_script_enabled=False)
    game = sit_down(ann, black)
    ann.click_move("b3-d5")
    ann.press("Confirm")
    black.move(game, "a7-b6", 1)
    ann.page.reload()
    ann.page.get_by_label("Type a move").fill("c2 e4")
    ann.press("Play")
    ann.press("Confirm")
    ann.press("One move back")
    expect(ann.square("c2")).to_have_accessible_name("c2, white pawn")
    ann.page.get_by_text("Offer or resign").click()
    ann.page.get_by_text("Resign", exact=True).click()
    ann.press("Yes, resign")
    ann.sees("You lost")
    assert black.get(f"/games/{game}")["moves"] == ["b3-d5", "a7-b6", "c2-e4"]


@pytest.mark.parametrize("script", ["game", "analysis"])
def test_a_tap_before_the_script_has_come_still_selects_its_piece(visit, black, script):
    ann = visit()
    ann.page.route(
        re.compile(rf"/gala/{script}\.[^/]*js"),
        lambda route: route.fulfill(content_type="text/javascript"),
        times=1,
    )
    if script == "game":
        sit_down(ann, black)
    else:
        ann.open("/analysis")
    with ann.page.expect_navigation():
        ann.square("b3").click()
    ann.square("d5").click()
    expect(ann.square("d5")).to_have_accessible_name(re.compile("d5, white pawn"))


def test_two_moves_between_the_same_squares_are_offered_as_a_choice(visit, black):
    ann = visit()
    moves = "c1-c3 d7-d5 a1-c3 b7-d5 c3-c5 f7-d5 e1-e3 a7-a5 g1-e3 h7-h5 e3-c5 g7-g5"
    game = sit_down(ann, black, moves, rules="murus-advanced")
    ann.click_move("c5 d5")
    ann.sees("Which move?")
    ann.audit("game-choice")
    ann.press("c5*d5")
    ann.sees("Waiting for opponent")
    assert black.get(f"/games/{game}")["moves"][-1] == "c5*d5"


def test_the_opponent_s_piece_shows_its_moves_and_cannot_be_moved(visit, black):
    ann = visit()
    sit_down(ann, black)
    ann.square("b8").click()
    expect(ann.page.locator("#announcer")).to_have_text("b8 selected. It can go to c7, d6.")
    expect(ann.page.locator(".previewing .dot")).to_have_count(2)
    ann.square("d6").click()
    expect(ann.page.locator(".dot")).to_have_count(0)
    expect(ann.square("b8")).to_have_accessible_name("b8, black pawn")
    ann.square("a1").click()
    expect(ann.page.locator("#announcer")).to_have_text("a1 selected. It cannot move.")


def test_a_flip_keeps_a_proposed_move_and_lasts(visit, black):
    ann = visit()
    sit_down(ann, black)
    ann.click_move("b3-d5")
    ann.sees("Play b3-d5?")
    ann.press("Flip")
    grid = ann.page.get_by_role("grid")
    expect(grid).to_have_accessible_name("Board, black at the bottom")
    ann.press("Confirm")
    ann.sees("Waiting for opponent")
    expect(grid).to_have_accessible_name("Board, black at the bottom")
    expect(ann.page.locator(".player.top")).to_contain_text(ann.name)
    ann.press("Flip")
    expect(grid).to_have_accessible_name("Board, white at the bottom")


def test_the_stones_left_follow_the_position_that_is_shown(visit, black):
    ann = visit()
    sit_down(ann, black, "d1-d3 d7-d5 b1-d3 f7-d5 f1-f3 d5-b3 h1-h3 a7-a5 d3xc4", rules="murus")
    stones = ann.page.locator("[data-tally] b")
    expect(stones).to_have_text(["15", "15"])
    ann.press("One move back")
    expect(stones).to_have_text(["16", "16"])


@pytest.mark.parametrize("motion, animations", [("no-preference", 1), ("reduce", 0)])
def test_the_opponent_s_move_is_animated_unless_motion_is_reduced(visit, black, motion, animations):
    ann = visit(reduced_motion=motion)
    game = sit_down(ann, black, "b3-d5")
    count_calls(ann.page, "Element", "animate")
    black.move(game, "a7-b6", 1)
    ann.notice_changes()
    ann.sees("Your turn")
    assert ann.page.evaluate("calls") == animations


def test_a_move_is_silent_until_sound_is_switched_on(visit, black):
    ann = visit()
    game = sit_down(ann, black)
    count_calls(ann.page, "OscillatorNode", "start")
    ann.play("b3-d5")
    assert ann.page.evaluate("calls") == 0
    ann.press("Sound")
    assert ann.page.evaluate("calls") == 1
    black.move(game, "a7-b6", 1)
    ann.notice_changes()
    ann.sees("Your turn")
    assert ann.page.evaluate("calls") == 2
    ann.page.reload()
    expect(ann.page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "true")


def test_the_running_clock_counts_down_by_itself(visit, black):
    ann = visit()
    ann.page.clock.install()
    sit_down(ann, black)
    ann.page.clock.fast_forward((2 * 24 + 20) * 3_600_000 + 30 * 60_000)
    expect(ann.page.locator(".clock [aria-hidden]")).to_have_text(["3d", re.compile(r"^3h (29|30)m$")])
