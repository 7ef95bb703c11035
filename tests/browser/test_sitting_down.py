"""A guest, two at one screen, and paper."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.rules import RULE_SETS
from tests.support.short_games import MURUS_WIN
from tests.support.web.browsing import PHONE


def test_a_guest_on_a_phone_plays_a_member_who_gives_odds(visit):
    member, guest = visit().join(), visit(**PHONE)
    member.open("/challenges/new")
    member.page.get_by_text("More", exact=True).click()
    member.page.get_by_label("Give odds").select_option("bishop")
    member.audit("giving-odds")
    member.press("Create the challenge")
    member.sees("Send this link")
    member.audit("challenge-with-qr-code")
    guest.open(member.page.locator("#link").input_value())
    guest.audit("guest-s-challenge")
    guest.page.get_by_label("Your nickname").fill("Kim")
    guest.press("Play as a guest")
    member.play("b3-d5")
    guest.play("a7-b6")
    member.sees("Kim (guest) played a7-b6")
    guest.audit("guest-s-game")
    guest.press("Notify me")
    guest.sees("Keep the game")
    guest.audit("guest-s-page")


def test_two_play_at_one_tablet_through_an_undo_and_a_reload(visit):
    both = visit(**PHONE)
    both.open("/together?rules=murus")
    both.audit("together-start")
    both.page.get_by_role("textbox", name="White").fill("Ann")
    both.page.get_by_role("textbox", name="Black").fill("Bo")
    both.page.get_by_label("Turn the board").check()
    both.press("Save")
    for ply, move in enumerate(MURUS_WIN):
        both.sees(f"{['Ann', 'Bo'][ply % 2]} to move")
        expect(both.page.get_by_role("grid")).to_have_accessible_name(re.compile(["white", "black"][ply % 2]))
        both.click_move(move)
        if ply == 4:
            both.sees("Bo to move")
            both.press("Undo")
            both.sees("Ann to move")
            both.page.reload()
            both.click_move(move)
    both.sees("Ann won")
    both.audit("together-end")
    both.press("Review")
    both.sees("Murus Gallicus: Ann vs Bo")


@pytest.mark.parametrize("language", ["en", "de", "es", "fi"])
def test_each_set_prints_on_one_side(visit, language):
    reader = visit(locale=language, color_scheme="dark")
    for rules in RULE_SETS:
        reader.open(f"/rules/{rules}/print")
        for paper in ("A4", "Letter"):
            pdf = reader.page.pdf(format=paper)
            if folder := os.environ.get("SCREENSHOTS"):
                Path(folder, f"{rules}-{language}-{paper}.pdf").write_bytes(pdf)
            assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, (rules, paper)
    reader.audit(f"paper-{language}")
