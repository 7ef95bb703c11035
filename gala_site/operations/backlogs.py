"""How far the workers are behind, read from the database, so that any process can tell."""

from datetime import datetime, timedelta
from functools import cache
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

Queue = tuple[QuerySet[Any], str]  # its rows, and the column from which their age is counted


class Backlog(NamedTuple):
    size: int
    age: timedelta  # the age of the oldest row


def backlogs(now: datetime) -> dict[str, Backlog]:
    return {name: _backlog(rows, column, now) for name, (rows, column) in _queues(now).items()}


def overdue(now: datetime, age: timedelta) -> list[str]:
    """The queues that hold a row of this age. That is quicker to find out than their sizes."""

    def has_any(rows: QuerySet[Any], column: str) -> bool:
        if column == "created_at":  # see `_backlog`
            return rows.exists() and _backlog(rows, column, now).age > age
        return rows.filter(**{f"{column}__lt": now - age}).exists()

    return [name for name, queue in _queues(now).items() if has_any(*queue)]


def since_the_last_sweep(now: datetime) -> timedelta | None:
    beat = Heartbeat.objects.first()
    return now - beat.at if beat else None


def _queues(now: datetime) -> dict[str, Queue]:
    return {"clocks": (Game.objects.filter(sweep_at__lte=now + POSTPONEMENT), "deadline"), **_other_queues()}


@cache
def _other_queues() -> dict[str, Queue]:
    """A row that fails is postponed, so its age is counted from when it was made."""
    mails = OutgoingMail.objects.filter(due_at__isnull=False)
    sent_since = OutgoingMail.objects.filter(
        status=OutgoingMail.Status.SENT, created_at__gt=OuterRef("created_at")
    )
    # One address that is refused while other mail goes out is no fault of the site's.
    mails = mails.exclude(Exists(sent_since), remark=DEFERRED.remark)
    return {
        "events": (Event.objects.filter(dispatch_at__isnull=False), "created_at"),
        "letters": (mails.filter(attempts=0), "due_at"),
        "retried_letters": (mails.filter(Q(attempts__gt=1) | Q(attempts=1, remark__gt="")), "created_at"),
        "replies": (Incoming.objects.filter(process_at__isnull=False), "received_at"),
        "reminders": (Reminder.objects.all(), "due_at"),
        "bots": (ComputerTurn.objects.all(), "asked_at"),
        "webhooks": (Webhook.objects.all(), "due_at"),
        "pushes": (Push.objects.all(), "due_at"),
    }


def _backlog(rows: QuerySet[Any], column: str, now: datetime) -> Backlog:
    """`created_at` is kept out of the filter, or SQLite would go by its index and read every old row."""
    is_due = Q(**{f"{column}__lte": now})
    rows, among = (rows, is_due) if column == "created_at" else (rows.filter(is_due), None)
    found = rows.aggregate(size=Count("pk", filter=among), oldest=Min(column, filter=among))
    return Backlog(found["size"], now - (found["oldest"] or now))
