from datetime import timedelta

from tests.support.people import play, start_game
from tests.support.short_games import GALA_WIN


def test_a_turn_mail_shows_the_move_the_board_the_deadline_and_the_link(clock, game, ann, bob):
    bob.api.patch("/me", time_zone="Europe/Helsinki")
    ann.move(game, "B3 d5")
    [mail] = bob.inbox()
    html = mail.alternatives[0].content
    for body in (mail.body, html):
        assert "ann played [b3-d5]" in body
        assert "Thu 4 Mar 2027, 14:00 EET" in body
        assert f"http://127.0.0.1:8000/games/{game}" in body
    assert " 5  . . . .   . .   P . . .\n 6 " in mail.body  # from Black's side
    [picture] = [part for part in mail.message().walk() if part.get_content_type() == "image/png"]
    assert picture.get_payload(decode=True).startswith(b"\x89PNG")
    assert f'src="cid:{picture["Content-ID"].strip("<>")}"' in html
    assert mail.extra_headers["Auto-Submitted"] == "auto-generated"


def test_a_turn_mail_waits_and_is_dropped_only_if_the_turn_has_passed(clock, settings, ann, bob):
    settings.GALA_TURN_MAIL_DELAY = 60
    game = start_game(ann, bob)
    play(game, ann, bob, "b3-d5 a7-b6")
    ann.browser.get(f"/games/{game}")  # being on the site is no reason to drop it
    clock.shift(timedelta(seconds=59))
    assert ann.inbox() == []
    clock.shift(timedelta(seconds=1))
    assert ["bob played [a7-b6]" in mail.body for mail in ann.inbox()] == [True]
    assert bob.inbox() == []


def test_gala_is_called_in_the_mail(game, ann, bob):
    play(game, ann, bob, "b3-d5 b8-d6 b2-b4 a7-b6 a1-b2 b6-a6 b2-c3 a6-b6 c3-d4 b6-c5")
    assert "bob played [b6-c5]. Gala!" in ann.inbox()[0].body


def test_a_challenge_its_answer_and_the_start(ann, bob):
    first = ann.api.post("/challenges", rules="murus", opponent="bob", side="black").json()["id"]
    [invitation] = bob.inbox()
    assert invitation.subject == "ann challenges you to Murus Gallicus"
    assert "Sides: ann plays Black\nClock: 3 days per move" in invitation.body
    bob.api.post(f"/challenges/{first}/decline")
    assert [mail.subject for mail in ann.inbox()] == ["bob declined your challenge"]
    start_game(bob, ann)
    assert [mail.body.split(".")[0] for mail in bob.inbox() + ann.inbox()] == [
        "Your turn",
        "Your game has begun",
    ]


def test_the_mails_of_a_game_form_one_thread(game, ann, bob):
    mails = ann.inbox()
    play(game, ann, bob, GALA_WIN[:2])
    mails += ann.inbox()
    play(game, ann, bob, GALA_WIN[2:])
    mails += ann.inbox()
    assert "You won" in mails[-1].body
    assert len({(mail.subject, mail.extra_headers["References"]) for mail in mails}) == 1
    assert len({mail.extra_headers["Message-ID"] for mail in mails}) == 3
