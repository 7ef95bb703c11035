"""The event log. Events are stored with the change that caused them, and then handed to subscribers."""

import time
from collections.abc import Callable, Iterable
from datetime import datetime

from django.db import transaction

from games.club.players import activity
from games.club.players.models import Player, name_fields
from games.core.sweeps import BATCH, LONGEST_RUN, Due, locked, work_through
from games.core.wakeups import wake, wake_streams
from games.play import feed
from games.play.arbitration import results
from games.play.models import Event
from games.play.models.game import game_with_names
from games.play.payloads import Payload

Subscriber = Callable[[list[Event]], None]


def _note_who_moved(events: list[Event]) -> None:
    turns = [each for each in events if each.type == Event.Type.YOUR_TURN and each.details["moves"]]
    players = [(each.player_id, each.game.white_id, each.game.black_id) for each in turns if each.game]
    if players:
        activity.note(
            {black if told == white else white for told, white, black in players}, turns[-1].created_at
        )


_subscribers: list[Subscriber] = [results.on_events, _note_who_moved]
_COLUMNS = [
    *(each.name for each in Event._meta.fields),
    *name_fields("player"),
    *game_with_names("game__"),
]
DUE = Due(Event.objects.select_related("player", "game__white", "game__black").only(*_COLUMNS), "dispatch_at")


def subscribe(subscriber: Subscriber) -> None:
    """A subscriber runs in the transaction that marks its events as dispatched, so it sees each one once.

    It only writes rows; anything slow or outside the database belongs in a task.
    """
    _subscribers.append(subscriber)


def record(*events: Event) -> None:
    """The caller holds the transaction that made the events true."""
    Event.objects.bulk_create(events)
    wake_streams({name for each in events for name in feed.concerns(each.type, each.player_id, each.game_id)})
    wake("games.play.tasks.dispatch_events")


def announce(players: Iterable[Player], news: Payload) -> None:
    """Records the same news for each of them whose account is open."""
    if told := [news.to(player) for player in players if player.is_active]:
        record(*told)


def dispatch_due(now: datetime) -> None:
    """Hands new events to the subscribers.

    A batch that fails is retried one by one, and the bad event is postponed.
    """
    stop = time.monotonic() + LONGEST_RUN
    try:
        while time.monotonic() < stop:
            with transaction.atomic():
                if not (batch := list(locked(DUE.by(now))[:BATCH])):
                    return
                _dispatch(batch)
            if len(batch) < BATCH:  # a later event brings its own wake-up
                return
    except Exception:
        work_through(DUE, now, lambda event: _dispatch([event]))


def _dispatch(events: list[Event]) -> None:
    for subscriber in _subscribers:
        subscriber(events)
    Event.objects.filter(pk__in=[each.pk for each in events]).update(dispatch_at=None)
