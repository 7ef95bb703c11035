"""The event log is the outbox: mail and the other readers subscribe to it."""

import time
from collections.abc import Callable, Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import DateTimeField

from games.core.sweeps import BATCH, LONGEST_RUN, locked, work_through
from games.core.wakeups import wake, wake_streams
from games.play import feed
from games.play.models import Event, Game
from games.players import prepared
from games.players.prepared import Query, Slot

Subscriber = Callable[[list[Event]], None]

_subscribers: list[Subscriber] = []
_next_batch = Query(
    lambda: (
        locked(Event.objects.filter(dispatch_at__lte=Slot("now", DateTimeField())))
        .select_related("player", "game__white", "game__black")
        .only(
            *(f"game__{field.name}" for field in Game._meta.fields),
            *(field.name for field in Event._meta.fields),
            "player__username",
            "game__white__username",
            "game__black__username",
        )
        .order_by("dispatch_at", "pk")[:BATCH]
    )
)


def subscribe(subscriber: Subscriber) -> None:
    """A subscriber runs in the transaction that marks its events as dispatched, so it sees each one once.

    It only writes rows; anything slow or outside the database belongs in a task.
    """
    _subscribers.append(subscriber)


def record(*events: Event) -> None:
    """The caller holds the transaction that made the events true."""
    prepared.run(prepared.inserting(events))
    announce(events)


def announce(events: Sequence[Event]) -> None:
    """For events that the caller has stored."""
    wake_streams({name for each in events for name in feed.concerns(each.type, each.player_id, each.game_id)})
    wake("games.play.tasks.dispatch_events")


def dispatch_due(now: datetime) -> None:
    """A batch that fails is done again one by one, which finds the culprit and puts it off."""
    stop = time.monotonic() + LONGEST_RUN
    try:
        while time.monotonic() < stop:
            with transaction.atomic():
                if not (batch := _next_batch(now=now)):
                    return
                _dispatch(batch)
    except Exception:
        work_through(Event.objects.all(), "dispatch_at", now, lambda event: _dispatch([event]))


def _dispatch(events: list[Event]) -> None:
    for subscriber in _subscribers:
        subscriber(events)
    Event.objects.filter(pk__in=[event.pk for event in events]).update(dispatch_at=None)
