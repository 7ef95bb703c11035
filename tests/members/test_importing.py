import html
import re
from io import StringIO

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.mail.backends.locmem import EmailBackend
from django.core.management import CommandError, call_command
from django.utils import timezone

from gala_site.operations.backlogs import backlogs
from games.club.models import Invitation
from games.mail.models import OutgoingMail
from games.mail.outgoing import club_mail, policy, sending
from games.mail.outgoing.outbox import post
from tests.support.people import refusal, work

MIXED = """E-Mail,Name,Username,Language
New@Example.org,Nia,nia,Deutsch
new@example.org,Nia again,,
ANN@example.org,Ann,ann,
never@example.org,Nev,,
,No address,,
a@example,No domain,,
a@example.org b@example.org,Two,,
b@example.org,Bad name,Jürgen,
c@example.org,Taken,Ann,
d@example.org,Taken here,NIA,
e@example.org,Müller, Eva,,de
f@example.org,French,,fr
"""


def test_each_row_gets_its_reason_and_a_preview_changes_nothing(secretary, ann):
    policy.never_invite("never@example.org")
    rows = secretary.api.post("/club/import", csv=MIXED, dry_run=True).json()["rows"]
    expected = [
        ("new", ""),
        ("repeated", "row 2"),
        ("member", "as ann"),
        ("unwanted", "never"),
        *[("invalid", cause) for cause in ("no e-mail", "valid email", "more than one", "letters a to z")],
        *[("invalid", cause) for cause in ("“Ann” is taken", "“NIA” is taken", "more cells", "en, de")],
    ]
    for row, (outcome, cause) in zip(rows, expected, strict=True):
        assert (row["outcome"], cause in row["reason"]) == (outcome, True), row
    assert not Invitation.objects.exists()


def test_one_mail_each_in_its_language_and_none_the_second_time(invite):
    csv = "email,name,language\na@example.org,Aino,fi\nb@example.org,Bea,"
    sent = invite(csv, language="es")
    assert [(each.to, each.extra_headers["Content-Language"]) for each in sent] == [
        (["a@example.org"], "fi"),
        (["b@example.org"], "es"),
    ]
    assert "Aino" in sent[0].body
    assert invite(csv.upper()) == []


def hidden_fields(page):
    found = re.findall(r'type="hidden" name="(rows)" value="([^"]*)"', page)
    return {name: html.unescape(value) for name, value in found}


def test_an_upload_is_previewed_and_a_double_tap_invites_once(secretary):
    file = SimpleUploadedFile(
        "list.csv", "Liste\nName;E-Mail\n<b>Jürgen;j@example.org\nOtto;otto".encode("cp1252")
    )
    page = secretary.browser.post("/desk/import", {"file": file}).text
    assert all(each in page for each in ("1 person will be", "&lt;b&gt;Jürgen", "valid email", "Row 4"))
    assert not Invitation.objects.exists()
    for _ in range(2):
        done = secretary.browser.post("/desk/import/invite", hidden_fields(page) | {"language": "de"})
        assert "1 invitation is on its way" in secretary.browser.get(done["Location"]).text
    assert list(Invitation.objects.values_list("real_name", "language")) == [("<b>Jürgen", "de")]


def test_a_paste_that_cannot_be_read_is_kept_with_its_cause(secretary):
    page = secretary.browser.post("/desk/import", {"text": "Ann\tLee\tann@example.org"}).text
    assert "Put headings above" in page
    assert "Ann\tLee" in page
    assert refusal(secretary.api.post("/club/import", csv="nobody")) == (422, "invalid_request")


def test_the_command(db, tmp_path, monkeypatch):
    monkeypatch.setattr("games.members.management.commands.importmembers.migrate_quietly", lambda: None)
    path = tmp_path / "list.csv"
    path.write_text("email,name\na@example.org,Aino\nb,Bea\n")

    def run(*arguments):
        call_command("importmembers", *arguments, stdout=(output := StringIO()))
        return output.getvalue()

    assert "row 3: invalid: Bea <b>. Enter a valid email address." in run(path, "--dry-run")
    assert "1 invited, 0 skipped, 1 invalid." in run(path)
    assert "0 invited, 1 skipped, 1 invalid." in run(path)
    with pytest.raises(CommandError, match="Cannot read"):
        run(tmp_path / "missing.csv")


def test_the_exported_list_imports_again_unchanged(secretary, ann, invite):
    ann.api.patch("/me", real_name='=HYPERLINK("x";"y")')
    invite('email,name,username,language\nm@example.org,"Núñez, María",007,es')
    text = secretary.browser.get("/desk/members.csv").getvalue().decode()
    assert text == secretary.api.get("/club/members.csv").getvalue().decode()
    assert text.startswith(
        "\ufeffemail,name,username,language,status,joined\r\nann@example.org,\"'=HYPERLINK"
    )
    rows = secretary.api.post("/club/import", csv=text).json()["rows"]
    assert [(row["name"], row["username"], row["outcome"]) for row in rows] == [
        ('=HYPERLINK("x";"y")', "ann", "member"),
        ("", "sec", "member"),
        ("Núñez, María", "007", "invited"),
    ]


def test_five_thousand_invitations_hold_up_no_turn_mail(
    game, ann, secretary, monkeypatch, django_assert_max_num_queries
):
    ann.inbox()
    csv = "email,name,username\n" + "".join(f"m{n}@example.net,Member {n},m{n}\n" for n in range(5000))
    with django_assert_max_num_queries(100):
        assert secretary.api.post("/club/import", csv=csv).json()["counts"]["new"] == 5000
    for _ in range(3):
        club_mail.queue_some(timezone.now())
    assert backlogs(timezone.now())["letters"].size == club_mail.AT_A_TIME

    send = EmailBackend.send_messages

    def send_while_a_turn_comes(backend, messages):
        if len(mail.outbox) == 2:
            post(
                OutgoingMail(kind=OutgoingMail.Kind.TURN, player=ann.player, game_id=game, details={"ply": 0})
            )
        return send(backend, messages)

    mail.outbox.clear()
    monkeypatch.setattr(EmailBackend, "send_messages", send_while_a_turn_comes)
    sending.send_due()
    assert mail.outbox[3].to == [ann.address]  # right after the one that was being sent
    work()
    assert len({each.to[0] for each in mail.outbox}) == len(mail.outbox) == 1 + 2 * club_mail.AT_A_TIME
