"""Sends the mails that are due. A mail counts as sent only once the mail server has taken it."""

import logging
import threading
import time
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPDataError, SMTPNotSupportedError, SMTPRecipientsRefused, SMTPResponseException
from ssl import SSLCertVerificationError

from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction
from django.utils import timezone
from django.utils.encoding import force_str
from django.utils.translation import gettext_noop

from games.club.players.accounts import verified_address
from games.core import backoff
from games.core.languages import in_language
from games.core.sweeps import LONGEST_RUN
from games.messaging.mail import mail_settings, wording
from games.messaging.mail.failures import bounces, causes
from games.messaging.mail.failures.causes import Blame, Failure
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.models.outgoing import GIVE_UP_AFTER
from games.messaging.mail.outgoing import pausing, policy
from games.messaging.mail.outgoing.claiming import claim_due
from games.messaging.mail.outgoing.content import Outdated
from games.messaging.mail.outgoing.message import build
from games.messaging.mail.outgoing.outbox import wake_senders

logger = logging.getLogger(__name__)

# Fewer than the worker's threads, so that a backlog or a slow mail server leaves some for the other sweeps.
_senders = threading.BoundedSemaphore(2)


def send_due() -> None:
    if not _senders.acquire(blocking=False):
        return
    stop = time.monotonic() + LONGEST_RUN
    try:
        _send_all(stop)
    finally:
        _senders.release()
    if time.monotonic() >= stop:  # the rest of a backlog need not wait for the next sweep
        wake_senders()


def _send_all(stop: float) -> None:
    """Sends the mails over one connection, until none is due or the server refuses the site's mail."""
    configured = mail_settings.current(fresh=True)
    if configured.holds_mail:
        pausing.mark_as_held(timezone.now(), pausing.NO_MAILBOX)
        return
    connection, is_paused = configured.connection(), pausing.is_paused(timezone.now())
    unreachable: OSError | None = None
    refusals_in_a_row = 0
    try:
        for mail in claim_due(stop, is_paused=is_paused):
            error: Exception | None
            try:
                mail.address = mail.address or _current_address(mail)
                if policy.withholds(mail, timezone.now()):
                    continue
                # Once the server has failed to answer, the rest would each wait for it in turn.
                if not (error := (unreachable := unreachable or _open(connection))):
                    _send(mail, connection)
            except Outdated as reason:
                mail.settle(OutgoingMail.Status.DROPPED, str(reason))
                continue
            except Exception as raised:
                _close(connection)
                error = raised
            if error is None:
                refusals_in_a_row = 0
                if is_paused:
                    pausing.resume(timezone.now())
                    wake_senders()
                    return
            elif (failure := _failed(mail, error)).blame is Blame.SITE and isinstance(error, OSError):
                refusals_in_a_row += 1
                if pausing.pause_if_needed(mail, failure, refusals_in_a_row, timezone.now()):
                    is_paused = True
                    break
    finally:
        _close(connection)
    if is_paused:
        pausing.mark_as_held(timezone.now())


def _retry_after(attempts: int, age: timedelta) -> timedelta:
    wait = backoff.wait_after(attempts - 1, backoff.FOR_A_MAIL)
    return min(wait, timedelta(minutes=14)) if age < timedelta(hours=12) else wait


def _send(mail: OutgoingMail, connection: BaseEmailBackend) -> None:
    with in_language(mail.language):
        content = wording.write(mail)
        message = build(mail, content)
    mail.subject = content.subject[:200]
    connection.send_messages([message])
    mail.settle(OutgoingMail.Status.SENT)


def _current_address(mail: OutgoingMail) -> str:
    address = verified_address(mail.player) if mail.player and mail.player.is_active else None
    if address is None:
        raise Outdated(gettext_noop("There is no verified address to send it to."))
    return address


@transaction.atomic
def _failed(mail: OutgoingMail, error: Exception) -> Failure:
    """Keeps the mail for another attempt, unless its address is to blame or it is too old."""
    now = timezone.now()
    failure, diagnosis = _cause_of(error, mail.address)
    logger.warning("Attempt %d at %s failed: %s", mail.attempts, mail, diagnosis)
    # Mail that was held until there was a mailbox gets as long as any other.
    age = now - max(mail.created_at, mail_settings.current().saved_at or mail.created_at)
    if failure.blame is Blame.ADDRESS:
        mail.settle(OutgoingMail.Status.BOUNCED)
    elif age > GIVE_UP_AFTER:
        mail.settle(OutgoingMail.Status.FAILED)
        others_get_through = OutgoingMail.objects.filter(
            status=OutgoingMail.Status.SENT, created_at__gt=now - age / 2
        )
        is_this_address = failure == causes.DEFERRED and others_get_through.exists()
        failure = causes.REFUSED if is_this_address else causes.OUR_SETUP
    else:
        OutgoingMail.objects.filter(pk=mail.pk).update(due_at=now + _retry_after(mail.attempts, age))
    bounces.record(mail, failure, diagnosis)
    return failure


def _cause_of(error: Exception, recipient: str) -> tuple[Failure, str]:
    if isinstance(error, SMTPRecipientsRefused):
        [(code, reply)] = error.recipients.values()
        answer = _answer(code, reply)
        return causes.classify_refusal(answer, recipient, is_after_data=False), answer
    if isinstance(error, SMTPResponseException):
        answer = _answer(error.smtp_code, error.smtp_error)
        if isinstance(error, SMTPDataError):
            return causes.classify_refusal(answer, recipient, is_after_data=True), answer
        # Before RCPT, the server does not know whom the mail is for, so it would refuse any other too.
        if (failure := causes.classify(answer, causes.NOT_TAKEN)) in causes.SENDING_LIMITS:
            return failure, answer
        return causes.SHUT_OUT if 500 <= error.smtp_code < 600 else causes.NOT_TAKEN, answer
    if not isinstance(error, OSError):
        logger.error("Could not word a mail", exc_info=error)
        return causes.OUR_SETUP, type(error).__name__  # its message might quote the mail
    is_ours = isinstance(error, SMTPNotSupportedError | SSLCertVerificationError)
    return causes.SHUT_OUT if is_ours else causes.NOT_TAKEN, repr(error)


def _answer(code: int, reply: bytes | str) -> str:
    return f"{code} {force_str(reply, errors='replace')}"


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
