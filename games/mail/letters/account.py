from django.urls import reverse

from games.mail.content import Content, Link
from games.mail.models import Letter


def notice(letter: Letter) -> Content:
    """A mail that was worded when it was posted."""
    return Content(letter.subject, letter.subject, letter.details["text"].split("\n\n"))


def test(letter: Letter) -> Content:
    lead = ["Here is the mail that you asked for. If it was filed as spam, add its sender to your contacts."]
    return Content(
        "A test from Gala", "It works", lead, button=Link("Your mail settings", reverse("mail_settings"))
    )
