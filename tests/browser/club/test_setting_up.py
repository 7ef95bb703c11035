"""From the link that `gala serve` prints to a members-only club with its first approved member."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from tests.support.web.browsing import PASSWORD, PHONE
from tests.support.web.phone import UPRIGHT, assert_game_fits, is_in_sight

pytestmark = pytest.mark.own_site  # one that has not been set up


def logo():
    picture, file = Image.new("RGBA", (1500, 300)), BytesIO()
    ImageDraw.Draw(picture).regular_polygon((150, 150, 140), 6, fill="navy")
    ImageDraw.Draw(picture).rectangle((320, 100, 1500, 200), fill="navy")
    picture.save(file, "PNG")
    return {"name": "logo.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_secretary_sets_up_a_club(site, visit):
    olga, kim = visit(), visit(**PHONE, color_scheme="dark")
    [link] = re.findall(r"http\S+/setup/\w+", site.output())
    olga.open(link)
    olga.page.get_by_label("Your name").fill("olga")
    olga.page.get_by_label("e-mail address").fill("olga@example.org")
    olga.page.get_by_label("Password").fill(PASSWORD)
    olga.press("Next step")
    olga.page.get_by_label("The club's name").fill("Spielverein Königsturm Lübeck von 1921")
    olga.page.get_by_label("Anybody may apply").check()
    olga.page.get_by_label("Only members").check()
    olga.press("Next step")
    olga.press("Send a test mail")
    olga.sees("The mail server took it")
    kim.open(link, 404)

    olga.open("/desk/settings")
    olga.page.get_by_label("Logo").set_input_files(logo())
    olga.page.get_by_label("Colour").fill("#ffd500")
    olga.page.get_by_label("Welcome text").fill("We meet on **Tuesdays**, and play here in between.")
    olga.press("Save")
    olga.sees("saved")
    olga.audit("club-look")

    kim.open("/")
    kim.audit("club-welcome")
    kim.press("Apply to join")
    kim.sign_up("kim").sees("You have applied to join")
    olga.open("/desk/applications")
    olga.audit("club-applications")
    olga.press("Approve")
    olga.sees("kim is a member now")

    # The long name and the wide logo stand above a game, which still fits.
    ann, bob = visit(**UPRIGHT).join(), visit().join().remote
    ann.open(f"/games/{ann.remote.start_game(bob)}?propose=b3-d5")
    for height in (553, 629, 664):
        ann.page.set_viewport_size({"width": 375, "height": height})
        board, _toolbar = assert_game_fits(ann.page, f"club-name-{height}")
        for part in (ann.page.locator(".brand span"), ann.page.locator(".brand img")):
            assert is_in_sight(part)
            assert part.bounding_box()["width"] > 80 and part.bounding_box()["y"] < board["top"]
