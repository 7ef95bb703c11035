from django.urls import reverse
from django.utils.translation import gettext as _

from games.mail.models import Letter
from games.mail.outgoing.content import Content, Link


def notice(letter: Letter) -> Content:
    """A mail that was worded when it was posted."""
    return Content(letter.subject, letter.subject, letter.details["text"].split("\n\n"))


def test(letter: Letter) -> Content:
    lead = [
        _("Here is the mail that you asked for. If it was filed as spam, add its sender to your contacts.")
    ]
    return Content(
        _("A test from Gala"),
        _("It works"),
        lead,
        button=Link(_("Your mail settings"), reverse("mail_settings")),
    )
