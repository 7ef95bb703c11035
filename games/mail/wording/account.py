"""The wording of account notices and of the test mail."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.mail.models import OutgoingMail
from games.mail.outgoing.content import Content, Link


def notice(mail: OutgoingMail) -> Content:
    """A mail that was worded when it was posted."""
    return Content(mail.subject, mail.subject, mail.details["text"].split("\n\n"))


def test(mail: OutgoingMail) -> Content:
    lead = [
        _("Here is the mail that you asked for. If it was filed as spam, add its sender to your contacts.")
    ]
    return Content(
        _("A test from Gala"),
        _("It works"),
        lead,
        button=Link(_("Your mail settings"), reverse("mail_settings")),
    )
