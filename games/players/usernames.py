"""What makes a username valid."""

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy

MAX_LENGTH = 30
# The names that the site makes begin like this, for readers. Code goes by `Player.kind`.
BOT, DELETED, VISITOR = "bot-", "deleted-", "visitor-"

VALIDATORS = [
    RegexValidator(
        r"^[A-Za-z0-9][A-Za-z0-9_-]*\Z",
        gettext_lazy(
            "A name is made of the letters a to z, digits, - and _, and starts with a letter or a digit."
        ),
    ),
    RegexValidator(
        f"(?i)^({BOT}|{DELETED}|{VISITOR})",
        gettext_lazy("Names that start with bot-, deleted- or visitor- are kept for the site."),
        inverse_match=True,
    ),
]
