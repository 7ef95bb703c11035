import base64
import importlib
import json
import os
import shutil
from datetime import timedelta

import imap_tools
import pytest
from django.urls import clear_url_caches
from django.utils import timezone

from games.mail.inbound.transports import imap, providers
from games.mail.models import OutgoingMail
from games.play import tasks
from games.play.models import Game
from tests.support.mails import compose
from tests.support.servers import Server, program

DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = static
  args = password=p@ss
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


class Dovecot(Server):
    def command(self):
        path = program("dovecot", "Dovecot")
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody", "nogroup")
        self.folder.chmod(0o755)
        names = {"user": self.folder.owner(), "group": self.folder.group()}
        (self.folder / "dovecot.conf").write_text(DOVECOT.format(folder=self.folder, port=self.port, **names))
        return [path, "-F", "-c", self.folder / "dovecot.conf"]

    def deliver(self, message, arrived, flags=()):
        with imap_tools.MailBoxUnencrypted("127.0.0.1", self.port).login("play", "p@ss") as box:
            box.append(bytes(message), dt=arrived, flag_set=flags)


@pytest.fixture
def dovecot(settings):
    with Dovecot() as server:
        settings.GALA_IMAP_URL = f"imap://play:p%40ss@127.0.0.1:{server.port}"
        yield server


def run_out(deadline):
    """Dovecot keeps real time, so the game is moved instead of the clock."""
    Game.objects.update(turn_started_at=deadline - timedelta(days=3), deadline=deadline, sweep_at=deadline)


def test_imap_plays_a_reply_once_even_if_somebody_has_read_it(dovecot, game, ann):
    [turn] = ann.inbox()
    dovecot.deliver(b"Content-Type: multipart/mixed; boundary*0=a; boundary*=b\r\n\r\nx", timezone.now())
    dovecot.deliver(compose(ann.address, turn.reply_to[0], "x" * 10_500_000), timezone.now())
    dovecot.deliver(compose(ann.address, turn.reply_to[0], "b3-d5"), timezone.now(), [r"\Seen"])
    imap.poll()
    imap.poll()
    assert ["You played" in mail.body for mail in ann.inbox()] == [True]


def test_a_reply_that_lay_in_the_mailbox_before_the_deadline_counts(dovecot, game, ann):
    [turn] = ann.inbox()
    deadline = timezone.now()
    run_out(deadline)
    dovecot.deliver(compose(ann.address, turn.reply_to[0], "b3-d5"), deadline - timedelta(minutes=1))
    tasks.sweep_clocks()
    imap.poll()
    ann.inbox()
    assert ann.see(game)["moves"] == ["b3-d5"]


def test_a_verdict_waits_until_the_mailbox_has_been_read(dovecot, game, ann):
    ann.inbox()
    dovecot.stop()
    run_out(timezone.now())
    imap.poll()
    tasks.sweep_clocks()
    assert ann.see(game)["status"] == "active"
    dovecot.start()
    imap.poll()
    Game.objects.update(sweep_at=timezone.now())
    tasks.sweep_clocks()
    assert ann.see(game)["status"] == "aborted"


@pytest.fixture
def postmark(settings, client):
    def route():
        importlib.reload(providers)
        importlib.reload(importlib.import_module(settings.ROOT_URLCONF))
        clear_url_caches()

    def post(hook, body, secret="gala:secret"):
        headers = {"Authorization": f"Basic {base64.b64encode(secret.encode()).decode()}"}
        return client.post(
            f"/anymail/{hook}/", json.dumps(body), "application/json", headers=headers
        ).status_code

    settings.GALA_MAIL_PROVIDER, settings.ANYMAIL = "postmark", {"WEBHOOK_SECRET": "gala:secret"}
    route()
    yield post
    settings.GALA_MAIL_PROVIDER = ""
    route()


def test_a_provider_s_webhook_needs_the_secret(postmark, turn_mail, game, ann):
    to = turn_mail.reply_to[0]
    mail = {
        "FromFull": {"Email": ann.address},
        "ToFull": [{"Email": to}],
        "OriginalRecipient": to,
        "TextBody": "b3-d5",
    }
    assert postmark("postmark/inbound", mail, "gala:wrong") == 400
    assert postmark("sendgrid/inbound", mail) == 404
    assert ann.inbox() == []
    assert postmark("postmark/inbound", mail) == 200
    assert "You played" in ann.inbox()[0].body


def test_a_provider_reports_a_complaint(postmark, turn_mail, ann):
    assert (
        postmark(
            "postmark/tracking",
            {"RecordType": "SpamComplaint", "Type": "SpamComplaint", "Email": ann.address},
        )
        == 200
    )
    ann.player.refresh_from_db()
    assert ann.player.has_dead_address
    assert OutgoingMail.objects.get(status="bounced").kind == "turn"


@pytest.mark.parametrize(
    ("event", "outcome"),
    [
        ({"Type": "HardBounce", "Details": "smtp;550 5.1.1 No"}, ("address", 2)),
        ({"Type": "HardBounce", "Details": "smtp;550 5.7.26 No"}, ("site", 0)),
        ({"Type": "SoftBounce"}, ("temporary", 0)),
        ({"Type": "SpamNotification"}, ("site", 0)),
        ({"Type": "DMARCPolicy"}, ("site", 0)),
        ({"Type": "SMTPApiError", "Details": "The recipient is inactive"}, ("site", 0)),
        ({"Type": "Transient"}, ("", 0)),
        ({"RecordType": "SubscriptionChange", "SuppressionReason": "ManualSuppression"}, ("address", 4)),
        ({"RecordType": "SubscriptionChange", "SuppressionReason": None, "SuppressSending": False}, ("", 0)),
    ],
)
def test_postmark_s_reports_are_blamed_on_the_right_party(postmark, turn_mail, ann, event, outcome):
    ann.browser.post("/settings/mail/test")
    ann.inbox()
    named = {"Metadata": {"letter": turn_mail.extra_headers["X-PM-Metadata-letter"]}}
    assert (
        postmark("postmark/tracking", {"RecordType": "Bounce", "Email": ann.address} | named | event) == 200
    )
    assert OutgoingMail.objects.values_list("blame", "bounce_points").get(kind="turn") == outcome


def test_an_empty_attachment_or_recipient_does_not_lose_a_reply(postmark, turn_mail, ann):
    mail = {
        "FromFull": {"Email": ann.address},
        "ToFull": [{"Email": "", "Name": "undisclosed-recipients:"}],
        "OriginalRecipient": turn_mail.reply_to[0],
        "TextBody": "b3-d5",
        "Attachments": [{"Name": "a.txt", "ContentType": "text/plain", "Content": ""}],
    }
    assert postmark("postmark/inbound", mail) == 200
    assert "You played" in ann.inbox()[0].body
