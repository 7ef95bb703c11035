"""Putting a letter in the outbox."""

from datetime import datetime

from django.utils import timezone

from games.mail.models import Letter
from games.play.background import wake
from games.players.models import Player


def post(letter: Letter, due_at: datetime | None = None) -> Letter:
    now = timezone.now()
    letter.due_at = due_at or now
    letter.save()
    if letter.due_at <= now:
        wake("games.mail.tasks.send_letters")
    return letter


def post_notice(player: Player | None, subject: str, text: str, address: str = "") -> None:
    """A mail about the account, already worded. It goes out whatever the player's mail settings."""
    post(
        Letter(
            kind=Letter.Kind.ACCOUNT, player=player, address=address, subject=subject, details={"text": text}
        )
    )
