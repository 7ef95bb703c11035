"""Putting a letter in the outbox."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import get_language

from games.core.wakeups import wake
from games.mail.models import Letter
from games.players.models import Player


def post(letter: Letter, due_at: datetime | None = None) -> None:
    letter.due_at = due_at or timezone.now()
    post_all([letter])


def post_all(letters: list[Letter]) -> None:
    Letter.objects.bulk_create(letters)
    now = timezone.now()
    if any(letter.due_at and letter.due_at <= now for letter in letters):
        wake("games.mail.tasks.send_letters")


def post_notice(
    player: Player | None, subject: str, text: str, address: str = "", *, keep_record: bool = True
) -> None:
    """A mail about the account, already worded. It goes out whatever the player's mail settings."""
    details = {"text": text, "language": get_language(), "keep_record": keep_record}
    post(Letter(kind=Letter.Kind.ACCOUNT, player=player, address=address, subject=subject, details=details))
