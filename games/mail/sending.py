"""Sends the letters that are due. A letter counts as sent only once the mail server has taken it."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused

from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.mail import bounces, letters, policy
from games.mail.content import Outdated
from games.mail.message import build
from games.mail.models import Letter
from games.play.background import BATCH, LONGEST_RUN
from games.players.accounts import verified_address
from games.players.languages import speaking

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # longer than one attempt; a letter whose worker died waits this long
GIVE_UP_AFTER = timedelta(days=14)


def send_due() -> None:
    """One connection carries them all."""
    connection = get_connection()
    unreachable: OSError | None = None
    try:
        for letter in _claim_due():
            try:
                letter.address = letter.address or _current_address(letter)
                if policy.keeps_back(letter, timezone.now()):
                    continue
                # Once the server has failed to answer, the rest would each wait for it in turn.
                if unreachable := unreachable or _open(connection):
                    _retry(letter, unreachable)
                else:
                    _send(letter, connection)
            except Outdated as reason:
                letter.settle(Letter.Status.DROPPED, str(reason))
            except Exception as error:
                _close(connection)
                _failed(letter, error)
    finally:
        _close(connection)


def backoff(attempts: int, age: timedelta) -> timedelta:
    longest = timedelta(minutes=14) if age < timedelta(hours=12) else timedelta(hours=1)
    return min(timedelta(seconds=5 * 2 ** min(attempts - 1, 20)), longest)


def _claim_due() -> Iterator[Letter]:
    due = Letter.objects.filter(due_at__lte=timezone.now())
    whole = Letter.objects.select_related("player", "game__white", "game__black", "challenge__challenger")
    stop = time.monotonic() + LONGEST_RUN
    while time.monotonic() < stop and (
        keys := list(due.order_by("due_at", "pk").values_list("pk", flat=True)[:BATCH])
    ):
        for key in keys:
            if due.filter(pk=key).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
                yield from whole.filter(pk=key)


def _send(letter: Letter, connection: BaseEmailBackend) -> None:
    with speaking(letter.language):
        content = letters.write(letter)
        message = build(letter, content)
    letter.subject = content.subject[:200]
    connection.send_messages([message])
    letter.settle(Letter.Status.SENT)


def _current_address(letter: Letter) -> str:
    address = verified_address(letter.player) if letter.player and letter.player.is_active else None
    if address is None:
        raise Outdated(gettext_noop("There is no verified address to send it to."))
    return address


def _failed(letter: Letter, error: Exception) -> None:
    if isinstance(error, SMTPRecipientsRefused):
        [(code, reply)] = error.recipients.values()
        # Only "no such mailbox" is final. Other refusals, such as a relay's, are the operator's to mend.
        if code >= 500 and reply.startswith(b"5.1."):
            letter.settle(Letter.Status.FAILED)
            return bounces.score(letter, bounces.NO_SUCH_MAILBOX)
    if not isinstance(error, OSError):
        logger.error("Could not write %s", letter, exc_info=error)
    return _retry(letter, error)


def _retry(letter: Letter, error: Exception) -> None:
    now: datetime = timezone.now()
    age = now - letter.created_at
    is_about_the_address = isinstance(error, SMTPRecipientsRefused)
    remark = (
        bounces.REFUSED.remark if is_about_the_address else gettext_noop("The mail server did not take it.")
    )
    logger.warning("Attempt %d at %s failed: %r", letter.attempts, letter, error)
    if age > GIVE_UP_AFTER:
        letter.settle(Letter.Status.FAILED, remark)
    else:
        Letter.objects.filter(pk=letter.pk).update(due_at=now + backoff(letter.attempts, age), remark=remark)


def _open(connection: BaseEmailBackend) -> OSError | None:
    try:
        connection.open()
    except OSError as error:
        _close(connection)
        return error
    return None


def _close(connection: BaseEmailBackend) -> None:
    with suppress(OSError):
        connection.close()
