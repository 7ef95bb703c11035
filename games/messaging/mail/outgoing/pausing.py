"""Pauses sending while our own mail server refuses the site's mail.

Providers lock an account that keeps trying. So after a pause one mail is tried, and if that is refused
too, a longer pause follows. The pause is stored on the mail that was refused.
"""

from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from games.core import backoff
from games.messaging.mail.failures import causes
from games.messaging.mail.failures.causes import Blame, Failure
from games.messaging.mail.models import OutgoingMail

# A refusal that names no cause may concern that one mail alone, so it takes this many in a row.
UNEXPLAINED_REFUSALS = 3

NO_MAILBOX = gettext_noop("Held until the club has set up its mailbox.")
_HELD = gettext_noop("Held until this site's own mail server takes mail again.")
_CONCERN_EVERY_MAIL = (*causes.SENDING_LIMITS, causes.SHUT_OUT)


def is_paused(now: datetime) -> bool:
    return OutgoingMail.objects.filter(pauses_until__gt=now).exists()


def pause_if_needed(mail: OutgoingMail, failure: Failure, refusals_in_a_row: int, now: datetime) -> bool:
    """Call it once the refusal is recorded. Returns whether sending is now paused."""
    if failure not in _CONCERN_EVERY_MAIL and refusals_in_a_row < UNEXPLAINED_REFUSALS:
        return False
    # It grows with the number of mails refused, so one mail that is always refused never holds up the
    # others for long.
    others = refused_for(*_CONCERN_EVERY_MAIL).exclude(pk=mail.pk).count()
    row = OutgoingMail.objects.filter(pk=mail.pk)
    row.update(pauses_until=now + backoff.wait_after(others, backoff.FOR_THE_MAIL_SERVER))
    if failure == causes.OVER_QUOTA and mail.quota_seen is None:
        row.update(quota_seen=OutgoingMail.objects.sent_since(now - timedelta(days=1)).count())
    return True


def resume(now: datetime) -> None:
    OutgoingMail.objects.filter(pauses_until__gt=now).update(pauses_until=now)


def mark_as_held(now: datetime, remark: str = _HELD) -> None:
    """Notes on each mail that is due that the site has delayed it, which earns its reader more time."""
    OutgoingMail.objects.filter(due_at__lte=now, blame="").update(blame=Blame.SITE, remark=remark)


def refused_for(*failures: Failure) -> QuerySet[OutgoingMail]:
    """The mails that our own server has refused for one of these reasons, and that are still waiting."""
    return OutgoingMail.objects.filter(
        pauses_until__isnull=False, due_at__isnull=False, remark__in=[each.remark for each in failures]
    )
