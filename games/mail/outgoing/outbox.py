"""Putting a mail in the outbox."""

from datetime import datetime

from django.utils import timezone

from games.core.database.rows import insert
from games.core.wakeups import wake
from games.mail.models import OutgoingMail


def post(mail: OutgoingMail, due_at: datetime | None = None) -> None:
    mail.due_at = due_at or timezone.now()
    post_all([mail])


def post_all(mails: list[OutgoingMail]) -> None:
    insert(mails)
    now = timezone.now()
    if any(mail.due_at and mail.due_at <= now for mail in mails):
        wake_senders()


def wake_senders() -> None:
    wake("games.mail.tasks.send_letters")
