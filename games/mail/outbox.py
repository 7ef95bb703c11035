"""Putting a letter in the outbox."""

from datetime import datetime

from django.utils import timezone

from games.mail.models import Letter
from games.play.background import wake


def post(letter: Letter, due_at: datetime | None = None) -> Letter:
    now = timezone.now()
    letter.due_at = due_at or now
    letter.save()
    if letter.due_at <= now:
        wake("games.mail.tasks.send_letters")
    return letter
