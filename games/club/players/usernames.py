"""What makes a username valid."""

from collections.abc import Callable

from django.core.validators import MaxLengthValidator, RegexValidator
from django.utils.translation import gettext_lazy

MAX_LENGTH = 30
MAX_HOST_LENGTH = 100
MAX_NAME_ANYWHERE = MAX_LENGTH + 1 + MAX_HOST_LENGTH  # a linked club's member is known here as name@host
# The names that the site makes begin like this, for readers. Code goes by `Player.kind`.
BOT, DELETED, VISITOR = "bot-", "deleted-", "visitor-"

# Whoever had one of these could pass for the site itself, so only an operator can give or take one.
OFFICIAL = frozenset({
    "admin", "administrator", "administrador", "moderator", "operator", "postmaster", "hostmaster",
    "webmaster", "root", "support", "system", "noreply",
})  # fmt: skip
# These begin the address of an office and not of a person, so no name is made from them.
OF_AN_OFFICE = OFFICIAL | {
    "abuse", "arbiter", "club", "contact", "contacto", "gala", "help", "info", "kontakt", "mail", "mailer",
    "no", "office", "post", "secretaria", "secretary", "security", "sihteeri", "staff", "team", "vorstand",
}  # fmt: skip

VALIDATORS: list[Callable[[str], None]] = [
    MaxLengthValidator(MAX_LENGTH),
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
