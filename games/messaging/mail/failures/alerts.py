"""Tells the operator that mail fails through the site's own set-up: in the log, at /readyz and on the desk.

A mail is queued too, though it often gets through only once the fault is mended.
"""

import logging
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.club.players.accounts import operators
from games.core.languages import in_language
from games.messaging.mail import mail_settings
from games.messaging.mail.failures.causes import NOT_TAKEN, Blame
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing.outbox import post_once

logger = logging.getLogger(__name__)

BETWEEN_MAILS = timedelta(days=1)
SHORT_OUTAGE = timedelta(minutes=15)  # of the mail server, which needs nobody's attention


def our_failures_since(moment: datetime) -> QuerySet[OutgoingMail]:
    """Mails that failed through the site's own set-up and have not been sent since, the latest first.

    Those from before the mailbox was last tried and saved are left out.
    """
    moment = max(moment, mail_settings.current().saved_at or moment)
    failed = OutgoingMail.objects.filter(blame=Blame.SITE, failed_at__gt=moment)
    return failed.exclude(status=OutgoingMail.Status.SENT).order_by("-failed_at")


def present_fault(now: datetime) -> OutgoingMail | None:
    """The waiting mail that the site failed to send last, unless other mail has gone out since then."""
    waiting = OutgoingMail.objects.filter(due_at__isnull=False, failed_at__isnull=False)
    if not waiting.exists():  # every page of the desk asks, and this is quicker than reading a whole row
        return None
    is_server_down = Q(remark=NOT_TAKEN.remark, created_at__lt=now - SHORT_OUTAGE)
    latest = waiting.filter(Q(blame=Blame.SITE) | is_server_down).order_by("failed_at").last()
    if latest is None or latest.failed_at is None:
        return None
    saved_at = mail_settings.current().saved_at
    if saved_at and saved_at > latest.failed_at:  # the mailbox has passed its trial since
        return None
    sent = OutgoingMail.objects.sent_since(latest.failed_at).filter(status=OutgoingMail.Status.SENT)
    return None if sent.exists() else latest


def alert_operators(diagnosis: str, now: datetime) -> None:
    logger.error("Mail fails through this site's set-up. Run `gala doctor`. The server said: %s", diagnosis)
    for operator in operators():
        if operator.outgoing_mails.filter(
            details__has_key="alert", created_at__gt=now - BETWEEN_MAILS
        ).exists():
            continue
        with in_language(operator.language):
            subject = _("Mail from your site is being refused")
            text = _(
                "The cause is the site's set-up, not a player's address. Players who miss their turn mail"
                " get more time. Run “gala doctor” to find the fault. The other server said:"
            )
        alert = OutgoingMail(
            kind=OutgoingMail.Kind.ACCOUNT,
            player=operator,
            address=operator.email,
            subject=subject,
            details={"text": f"{text}\n\n{diagnosis}", "alert": True},
        )
        post_once(alert, f"alert {operator.pk} {now.date()}")
