"""A real listener, a real worker and a real mail server."""

import smtplib

import pytest

from tests.support.mails import compose, quoted, with_photos
from tests.support.servers import MailServer, free_port, text_of
from tests.support.short_games import MURUS_WIN
from tests.support.web.open_shell import ServiceWithShell


@pytest.fixture(scope="module")
def smtp():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def site(smtp, tmp_path_factory):
    port = free_port()
    settings = {"EMAIL_URL": smtp.url, "GALA_SMTP_LISTEN": f"127.0.0.1:{port}", "GALA_TURN_MAIL_DELAY": "0"}
    with ServiceWithShell(
        tmp_path_factory.mktemp("mail"), GALA_MAIL_ADDRESS="play@gala.test", **settings
    ) as service:
        service.connect = lambda: smtplib.SMTP("127.0.0.1", port, timeout=30)
        yield service
    assert "Traceback" not in service.output()


def answer(site, mail, text):
    with site.connect() as connection:
        connection.send_message(compose(mail["To"], mail["Reply-To"], f"{text}\n\n{quoted(text_of(mail))}"))


def test_a_member_and_an_invited_stranger_play_a_whole_game_by_mail(site, smtp):
    site.player("ann").post("/challenges", rules="murus", email="cy@example.net", side="white")
    answer(site, smtp.take("cy@", "An invitation"), "accept")
    news = "has begun"
    for ply, move in enumerate(MURUS_WIN):
        turn = smtp.take("cy@" if ply % 2 else "ann@", news)
        assert ply == 0 or f"ply {ply - 1}" in text_of(turn)
        answer(site, turn, f"Hello,\n{move}\nsay that was ply {ply}\n\n-- \nA signature")
        news = f"{'cy' if ply % 2 else 'ann'} played [{move}]"
    assert "White broke through. (1-0)" in text_of(smtp.take("ann@", "You won"))
    assert "A signature" not in text_of(smtp.take("cy@", "You lost"))


def test_the_listener_relays_nothing_and_refuses_what_is_too_much(site):
    with site.connect() as connection:
        with pytest.raises(smtplib.SMTPRecipientsRefused):
            connection.sendmail("a@example.org", "b@example.org", "Subject: x\r\n\r\nx")
        connection.ehlo()
        assert connection.mail("a@example.org", ["SIZE=70000000"])[0] == 552
        with pytest.raises(smtplib.SMTPDataError, match="20 deep"):
            connection.sendmail(
                "a@example.org", "play@gala.test", "Content-Type: message/rfc822\r\n\r\n" * 25
            )
        assert connection.sendmail("a@example.org", "play+unknown@gala.test", "\r\n" + "x" * 5000) == {}


def test_a_mail_server_s_pipe(site, smtp):
    dee = site.player("dee")
    game = dee.start_game(site.player("eli"))
    raw = with_photos(compose(dee.address, smtp.take("dee@", "Your turn")["Reply-To"], "b3-d5"), 12_000_000)
    assert (
        site.run("receivemail", input=b"From dee@example.org Mon Mar  1 12:00:00 2027\n" + raw).returncode
        == 0
    )
    assert dee.get(f"/games/{game}")["moves"] == ["b3-d5"]
    assert site.run("receivemail", input=b"\n" * 500_000).returncode == 65
