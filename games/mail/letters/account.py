from games.mail.content import Content
from games.mail.models import Letter


def notice(letter: Letter) -> Content:
    """A mail that django-allauth has worded."""
    return Content(letter.subject, letter.subject, letter.details["text"].split("\n\n"))
