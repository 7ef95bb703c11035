"""The event log is the outbox: mail and the other readers subscribe to it."""

from collections.abc import Callable
from datetime import datetime

from games.play.background import wake, work_through
from games.play.models import Event
from games.play.nudges import nudge

Subscriber = Callable[[Event], None]

_subscribers: list[Subscriber] = []


def subscribe(subscriber: Subscriber) -> None:
    """A subscriber runs in the transaction that marks the event as dispatched, so it sees each one once.

    It only writes rows; anything slow or outside the database belongs in a task.
    """
    _subscribers.append(subscriber)


def record(*events: Event) -> None:
    """The caller holds the transaction that made the events true."""
    Event.objects.bulk_create(events)
    nudge({event.player_id for event in events})
    wake("games.play.tasks.dispatch_events")


def dispatch_due(now: datetime) -> None:
    work_through(
        Event.objects.select_related("player", "game__white", "game__black"), "dispatch_at", now, _dispatch
    )


def _dispatch(event: Event) -> None:
    for subscriber in _subscribers:
        subscriber(event)
    event.dispatch_at = None
    event.save(update_fields=["dispatch_at"])
