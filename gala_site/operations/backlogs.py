"""How far the workers are behind, read from the database, so that any process can tell."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Exists, Min, OuterRef, Q, QuerySet

from games.core.sweeps import POSTPONEMENT
from games.messaging.mail.failures.causes import DEFERRED
from games.messaging.mail.models import Incoming, OutgoingMail
from games.messaging.notifications.models import Reminder
from games.messaging.push.models import Push
from games.messaging.webhooks.models import Webhook
from games.play.bots.models import ComputerTurn
from games.play.models import Event, Game, Heartbeat


class Backlog(NamedTuple):
    size: int
    age: timedelta  # the age of the oldest row


def backlogs(now: datetime) -> dict[str, Backlog]:
    """The backlog of each queue.

    A row that fails is postponed, so its age is counted from when it was made.
    """
    mails = OutgoingMail.objects.filter(due_at__isnull=False)
    sent_since = OutgoingMail.objects.filter(
        status=OutgoingMail.Status.SENT, created_at__gt=OuterRef("created_at")
    )
    # One address that is refused while other mail goes out is no fault of the site's.
    mails = mails.exclude(Exists(sent_since), remark=DEFERRED.remark)
    return {
        "clocks": _backlog(Game.objects.filter(sweep_at__lte=now + POSTPONEMENT), "deadline", now),
        "events": _backlog(Event.objects.filter(dispatch_at__isnull=False), "created_at", now),
        "letters": _backlog(mails.filter(attempts=0), "due_at", now),
        "retried_letters": _backlog(
            mails.filter(Q(attempts__gt=1) | Q(attempts=1, remark__gt="")), "created_at", now
        ),
        "replies": _backlog(Incoming.objects.filter(process_at__isnull=False), "received_at", now),
        "reminders": _backlog(Reminder.objects.all(), "due_at", now),
        "bots": _backlog(ComputerTurn.objects.all(), "asked_at", now),
        "webhooks": _backlog(Webhook.objects.all(), "due_at", now),
        "pushes": _backlog(Push.objects.all(), "due_at", now),
    }


def since_the_last_sweep(now: datetime) -> timedelta | None:
    beat = Heartbeat.objects.first()
    return now - beat.at if beat else None


def _backlog(rows: QuerySet[Any], column: str, now: datetime) -> Backlog:
    """`created_at` is kept out of the filter, or SQLite would go by its index and read every old row."""
    is_due = Q(**{f"{column}__lte": now})
    rows, among = (rows, is_due) if column == "created_at" else (rows.filter(is_due), None)
    found = rows.aggregate(size=Count("pk", filter=among), oldest=Min(column, filter=among))
    return Backlog(found["size"], now - (found["oldest"] or now))
