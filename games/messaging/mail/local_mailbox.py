"""Where mail lands when there is no mail server: a folder of .eml files, shown at /mailbox."""

import time
from collections.abc import Sequence
from email import message_from_bytes, policy
from email.message import EmailMessage as ParsedMessage
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.utils.crypto import salted_hmac

KEPT = 500


class MailboxBackend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        _folder().mkdir(exist_ok=True)
        for message in email_messages:
            draft = _folder() / f"{time.time_ns()}.draft"
            draft.write_bytes(message.message().as_bytes())
            draft.rename(draft.with_suffix(".eml"))
        for number in numbers()[KEPT:]:
            _path(number).unlink(missing_ok=True)
        return len(email_messages)


def key() -> str:
    """Start-up prints it, and the page opens only with it. It lasts as long as the site's secret key."""
    return salted_hmac("local mailbox", "", algorithm="sha256").hexdigest()[:32]


def numbers() -> list[int]:
    """The newest first."""
    return sorted((int(path.stem) for path in _folder().glob("[0-9]*.eml")), reverse=True)


def read(number: int) -> ParsedMessage:
    return message_from_bytes(_path(number).read_bytes(), policy=policy.default)


@lru_cache(maxsize=KEPT)
def heading(number: int) -> dict[str, Any]:
    """For the list, which reloads at each new mail. A file never changes, and headers are slow to parse."""
    mail = read(number)
    return {name: mail[name] for name in ("Subject", "To", "Date")}


def _path(number: int) -> Path:
    return _folder() / f"{number}.eml"


def _folder() -> Path:
    return Path(settings.GALA_DATA_DIR) / "mailbox"
