"""Writing back, within a cap: some robots look like people, and two robots would never stop."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from games.mail.models import Incoming, Letter
from games.mail.outbox import post

CAPS = {timedelta(hours=1): 20, timedelta(days=1): 100}


def answer(mail: Incoming, kind: Letter.Kind, heading: str, lines: list[str], **details: Any) -> None:
    """It goes to the player's own address, or to the invited one, and never to whoever wrote."""
    challenge = mail.token.challenge if mail.token else None
    address = challenge.email if challenge and not mail.player else ""
    mail.outcome = " ".join([f"{heading}.", *lines[:1]])[:500]
    if details.setdefault("capped", True):
        theirs = (
            Letter.objects.filter(address=address) if address else Letter.objects.filter(player=mail.player)
        )
        answers, now = theirs.filter(details__capped=True), timezone.now()
        left = min(cap - answers.filter(created_at__gt=now - period).count() for period, cap in CAPS.items())
        if left <= 0:
            return
        if left == 1:
            lines = [
                *lines,
                "That is a lot of mail, so we will stop answering for a while. Moves are still played.",
            ]
    details |= {"heading": heading, "lines": lines}
    post(
        Letter(
            kind=kind,
            player=mail.player,
            address=address,
            game=mail.game,
            challenge=challenge,
            details=details,
        )
    )
