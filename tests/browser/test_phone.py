"""The game screen on the smallest phones, upright and on their side."""

import pytest
from playwright.sync_api import expect

from tests.support.short_games import GALA_WIN, MURUS_WIN
from tests.support.web.phone import SIDEWAYS, UPRIGHT, assert_game_fits, is_in_sight, tap, tap_move

OPEN_KING = "b3-d5 b8-d6 b2-b4 a7-b6 a1-b2 b6-a6 b2-c3 a6-b6 c3-d4 b6-a6"


@pytest.fixture(scope="module")
def rival(site):
    return site.player("a-rival-with-a-very-long-name0")


@pytest.mark.parametrize(
    "phone, scheme",
    [(UPRIGHT, "light"), (UPRIGHT, "dark"), (SIDEWAYS, "light")],
    ids=["light", "dark", "sideways"],
)
def test_a_whole_game_of_each_kind_by_touch_without_scrolling(visit, rival, phone, scheme):
    ann = visit(**phone, color_scheme=scheme).join()
    page = ann.page
    for rules, moves in (("gala", GALA_WIN), ("murus", MURUS_WIN)):
        game = ann.remote.start_game(rival, rules=rules)
        ann.open(f"/games/{game}")
        places = assert_game_fits(page)
        for ply, move in enumerate(moves):
            if ply % 2:
                assert rival.move(game, move, ply).status_code == 201
                ann.notice_changes()
                expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
            else:
                tap_move(ann, move)
                confirm = page.get_by_role("button", name="Confirm")
                expect(confirm).to_be_visible()
                assert assert_game_fits(page) == places
                tap(confirm)
                expect(confirm).to_be_hidden()
            assert assert_game_fits(page, f"{rules}-{scheme}" * (ply == 11)) == places
        ann.sees("You won")
        assert_game_fits(page, f"{rules}-{scheme}-won")


@pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize("language", ["de", "fi"])
def test_nothing_that_appears_covers_or_moves_the_game(visit, rival, phone, language):
    ann = visit(**phone, locale=language).join(
        f"long-name-of-a-player-{language}-{phone['viewport']['width']}"
    )
    page, me = ann.page, ann.remote
    game, _ = me.start_game(rival), me.start_game(rival)
    for ply, move in enumerate(OPEN_KING.split()):
        (rival if ply % 2 else me).move(game, move, ply)
    ann.open(f"/games/{game}")
    places = assert_game_fits(page, f"{language}-turn")

    def shows(selector, name):
        assert is_in_sight(page.locator(selector).first), name
        assert assert_game_fits(page, f"{language}-{name}") == places

    page.evaluate("document.getElementById('note-form').submit()")  # as without JavaScript
    page.wait_for_selector(".flash")
    page.wait_for_load_state()
    shows(".flash", "flash")
    tap(page.locator(".dismiss"))
    expect(page.locator(".flash")).to_have_count(0)

    tap(ann.square("d4"))
    rival.post(f"/games/{game}/takeback/offer")
    rival.post(f"/games/{game}/chat", text="Sorry!")
    ann.notice_changes()
    expect(page.locator("#to-chat .unread b")).to_have_text("1")
    shows(".offer", "offer")
    tap(ann.square("e5"))  # her piece is still selected
    shows(".alert", "warning")

    page.route("**/move", lambda route: route.abort(), times=1)
    tap(page.locator("#confirm-1"))
    shows("#unsent", "toast")
    tap(page.locator("#unsent"))
    expect(page.locator("#unsent")).to_be_hidden()

    page.route(
        "**/move",
        lambda route: route.continue_(post_data=route.request.post_data.replace("ply=10", "ply=8")),
        times=1,
    )
    tap(page.locator("#confirm-1"))
    shows("#notice", "refusal")
    tap(page.locator(".dismiss"))
    tap(page.locator("[value=decline_takeback]"))
    expect(page.locator(".offer")).to_have_count(0)

    tap_move(ann, "i3-g5")
    tap(page.locator("#confirm-1"))
    shows("#next", "waiting")
    me.post(f"/games/{game}/draw/offer")
    rival.post(f"/games/{game}/draw/decline")
    rival.post(f"/games/{game}/takeback/offer")
    ann.notice_changes()
    shows(".offer", "longest-offer")
    tap(page.locator("[value=decline_takeback]"))
    expect(page.locator(".offer")).to_have_count(0)
    shows(".answer", "answer")

    rival.post(f"/games/{game}/resign")
    rival.post(f"/games/{game}/rematch")
    page.reload()
    shows("[form=rematch]", "over")


def test_chat_is_unread_until_it_has_been_in_view_on_any_device(visit, rival):
    ann = visit(**UPRIGHT).join()
    game = ann.remote.start_game(rival)
    unread = lambda: ann.remote.get(f"/games/{game}/chat/read")["unread"]
    rival.post(f"/games/{game}/chat", text="Hello")
    ann.open("/")
    ann.sees("1 new message")
    ann.audit("home-unread")
    ann.open(f"/games/{game}")
    badge = ann.page.locator("#to-chat .unread")
    line = rival.post(f"/games/{game}/chat", text="Good luck").json()
    ann.notice_changes()
    expect(badge).to_have_text("Unread: 2")
    assert unread() == 2
    ann.remote.request("PUT", f"/games/{game}/chat/read", json={"up_to": line["id"]})
    ann.notice_changes()
    expect(badge).to_be_hidden()

    rival.post(f"/games/{game}/chat", text="Your move")
    ann.notice_changes()
    assert is_in_sight(badge)
    tap(ann.page.locator("#to-chat"))
    expect(ann.page.get_by_role("log").get_by_text("Your move")).to_be_in_viewport()
    expect(badge).to_be_hidden()
    assert unread() == 0


def test_a_game_page_with_all_its_files_is_under_100_kB(visit, rival):
    ann = visit(**UPRIGHT).join()
    game = ann.remote.start_game(rival)
    for ply, move in enumerate(GALA_WIN[:-1]):
        (rival if ply % 2 else ann.remote).move(game, move, ply)
    ann.open(f"/games/{game}")
    sizes = ann.page.evaluate("performance.getEntries().map((each) => each.transferSize).filter(Boolean)")
    print(len(sizes), "files,", sum(sizes), "bytes")
    assert len(sizes) > 10
    assert sum(sizes) < 100_000


def test_the_analysis_board_is_whole_on_a_phone_on_its_side(visit):
    ann = visit(**SIDEWAYS)
    ann.open("/analysis")
    assert is_in_sight(ann.page.locator("#board"))


def test_the_clock_runs_for_screen_readers_too(visit, rival):
    ann = visit(**UPRIGHT).join()
    ann.page.clock.install()
    ann.open(f"/games/{ann.remote.start_game(rival)}")
    ann.page.clock.fast_forward("04:30:00")
    expect(ann.page.locator(".clock.running .unseen")).to_have_text("2 days, 19 hours left")


def test_a_move_on_a_bad_link_always_says_where_it_stands(visit):
    ann, bob, held = visit(**UPRIGHT).join(), visit().join().remote, []
    page, game = ann.page, ann.remote.start_game(bob)
    ann.open(f"/games/{game}")
    tap(page.locator("#to-more"))
    page.get_by_label("Type a move").fill("b3 b9")
    page.keyboard.press("Enter")
    assert is_in_sight(page.locator("#notice")) and is_in_sight(page.get_by_label("Type a move"))

    ann.open(f"/games/{game}?propose=c2-e4")
    page.context.set_offline(True)
    tap(page.locator("#cancel"))
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    page.context.set_offline(False)
    bob.post(f"/games/{game}/draw/offer")
    ann.sees("offers a draw")
    expect(page.locator("#cancel")).to_have_count(0)

    tap_move(ann, "b3-d5")
    ann.sees("Play b3-d5?")
    page.route("**/move", lambda route: held.append(route))
    tap(page.get_by_role("button", name="Confirm"))
    expect(page.get_by_text("Sending…")).to_be_in_viewport()
    tap(page.locator("#cancel"))  # too late
    ann.sees("Play b3-d5?")
    held[0].fetch()  # the move arrives, and its answer does not
    held[0].abort()
    ann.sees(f"Waiting for {bob.name}")
    expect(page.locator("#notice, .toast:visible, #sending:not(:empty)")).to_have_count(0)
