"""Putting a mail in the outbox."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import get_language

from games.core.wakeups import wake
from games.mail.models import OutgoingMail
from games.players.models import Player


def post(mail: OutgoingMail, due_at: datetime | None = None) -> None:
    mail.due_at = due_at or timezone.now()
    post_all([mail])


def post_all(mails: list[OutgoingMail]) -> None:
    OutgoingMail.objects.bulk_create(mails)
    now = timezone.now()
    if any(mail.due_at and mail.due_at <= now for mail in mails):
        wake("games.mail.tasks.send_letters")


def post_notice(
    player: Player | None, subject: str, text: str, address: str = "", *, keep_record: bool = True
) -> None:
    """A mail about the account, already worded. It goes out whatever the player's mail settings."""
    details = {"text": text, "language": get_language(), "keep_record": keep_record}
    post(
        OutgoingMail(
            kind=OutgoingMail.Kind.ACCOUNT, player=player, address=address, subject=subject, details=details
        )
    )
