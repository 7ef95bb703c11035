import base64
from io import StringIO

import pytest
from django.core import mail
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.mail.backends.locmem import EmailBackend
from django.core.management import CommandError, call_command
from django.utils import timezone
from lxml import html

from gala_site.operations.backlogs import backlogs
from games.club.models import Invitation
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing import club_mail, policy, sending
from games.messaging.mail.outgoing.outbox import post
from tests.support.people import refusal, work
from tests.support.workbooks import xlsx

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
g@example.org,JÃ¶rg,,
"""


def test_each_row_gets_its_reason_and_a_preview_changes_nothing(secretary, ann):
    policy.never_invite("never@example.org")
    rows = secretary.api.post("/club/import", csv=MIXED, dry_run=True).json()["rows"]
    expected = [
        ("new", ""),
        ("repeated", "row 2"),
        ("member", "as ann"),
        ("unwanted", "never"),
        *[("invalid", cause) for cause in ("no e-mail", "valid email", "more than one")],
        *[("new", note) for note in ("cannot be a username", "“Ann” is taken", "“NIA” is taken")],
        ("invalid", "more cells"),
        ("new", "does not speak “fr”"),
        ("invalid", "garbled"),
    ]
    for row, (outcome, cause) in zip(rows, expected, strict=True):
        assert (row["outcome"], cause in row["reason"]) == (outcome, True), row
    assert [row["username"] for row in rows if row["outcome"] == "new"] == ["nia", "", "", "", ""]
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


def fields_of(page, action):
    [form] = html.fromstring(page).xpath(f"//form[@action='{action}']")
    return dict(form.form_values())


def hidden_fields(page):
    return fields_of(page, "/desk/import/invite")


def choose(secretary, page, **shown):
    """Picks, in each named list of the preview, the option that begins with the given words."""
    fields = fields_of(page, "/desk/import")
    for name, words in shown.items():
        [fields[name]] = html.fromstring(page).xpath(
            f"//*[@id='list_{name}']/*[starts-with(., '{words}')]/@value"
        )
    return secretary.browser.post("/desk/import", fields).text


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
    page = secretary.browser.post("/desk/import", {"text": "Ann\tLee\tann.example.org"}).text
    assert "no e-mail address" in page
    assert "Ann\tLee" in page
    assert refusal(secretary.api.post("/club/import", csv="nobody")) == (422, "invalid_request")


MAC = "Name;E-Mail;Eltern\rJörg Müßig;joerg@example.org;p@example.org\r".encode("mac-roman")


def test_the_preview_reads_the_file_again_with_another_encoding_and_other_columns(secretary):
    page = secretary.browser.post("/desk/import", {"file": SimpleUploadedFile("list.csv", MAC)}).text
    assert "does not name its encoding" in page and "0 people will be" in page
    page = choose(secretary, choose(secretary, page, encoding="Jörg Müßig"), email="Eltern")
    assert "does not name its encoding" not in page
    secretary.browser.post("/desk/import/invite", hidden_fields(page))
    assert list(Invitation.objects.values_list("real_name", "email")) == [("Jörg Müßig", "p@example.org")]


def test_the_preview_of_a_workbook_offers_its_sheets(secretary):
    book = xlsx(
        {"Adults": [["a@b.org"], ["c@d.org"]], "Notes": [["none"]], "Juniors": [["Jo Li", "j@b.org"]]}
    )
    page = secretary.browser.post("/desk/import", {"file": SimpleUploadedFile("list.xlsx", book)}).text
    page = choose(secretary, page, sheet="Notes")
    assert "no e-mail address" in page and "2 people will be" in page
    page = choose(secretary, choose(secretary, page, username="Column 1"), sheet="Juniors")
    assert hidden_fields(page)["rows"].splitlines()[1:] == ["j@b.org,Jo Li,,"]


def test_the_api_takes_a_file_and_the_same_choices(secretary):
    def preview(**body):
        return secretary.api.post("/club/import", file=base64.b64encode(MAC).decode(), dry_run=True, **body)

    found = preview().json()
    assert (found["encoding"], len(found["doubts"])) == ("windows-1252", 1)
    assert [each["taken_for"] for each in found["columns"]] == [["name"], ["email"], []]
    [row] = preview(encoding="macintosh", columns={"email": 3}).json()["rows"]
    assert (row["name"], row["email"]) == ("Jörg Müßig", "p@example.org")
    for wrong in ({"csv": "a@b.org"}, {"columns": {"mail": "1"}}, {"encoding": "x"}):
        assert refusal(preview(**wrong)) == (422, "invalid_request")
    assert refusal(secretary.api.post("/club/import", file="ä")) == (422, "invalid_request")


def test_a_corrected_list_mends_open_invitations_and_mails_nobody(secretary, invite):
    invite("email,name\na@example.org,Jšrg\nb@example.org,Bea\nc@example.org,Cy")
    Invitation.objects.filter(email="c@example.org").update(is_declined=True)
    text = "email,name,language\na@example.org,Jörg,saksa\nb@example.org,,\nc@example.org,Cyril,"
    rows = secretary.api.post("/club/import", csv=text, dry_run=True).json()["rows"]
    assert [row["corrects"] for row in rows] == [True, False, False]
    page = secretary.browser.post("/desk/import", {"text": text}).text
    assert "1 open invitation will be corrected" in page and "as “Jšrg”" in page
    mail.outbox.clear()
    for _ in range(2):
        said = secretary.browser.post("/desk/import/invite", hidden_fields(page), follow=True).text
        assert "1 invitation is corrected" in said and "on its way." not in said
    work()
    stored = Invitation.objects.order_by("email").values_list("real_name", "language")
    assert (list(stored), mail.outbox) == ([("Jörg", "de"), ("Bea", "en"), ("Cy", "en")], [])


def test_the_command(db, tmp_path, monkeypatch):
    monkeypatch.setattr("games.desk.members.management.commands.importmembers.migrate_quietly", lambda: None)
    path = tmp_path / "list.csv"
    path.write_text("email,name\na@example.org,Aino\nb,Bea\n")

    def run(*arguments):
        call_command("importmembers", *arguments, stdout=(output := StringIO()))
        return output.getvalue()

    assert "row 3: invalid: Bea <b>. Enter a valid email address." in run(path, "--dry-run")
    assert "1 invited, 0 skipped, 1 invalid." in run(path)
    assert "0 invited, 1 skipped, 1 invalid." in run(path)
    path.write_bytes(MAC)
    assert "--encoding macintosh gives “Jörg Müßig”" in run(path, "--dry-run")
    said = run(path, "--encoding", "macintosh", "--column", "email=Eltern")
    assert "new: Jörg Müßig <p@example.org>" in said and "email from “Eltern”" in said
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
    with django_assert_max_num_queries(130):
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
