"""A player's events as one numbered feed.

Row ids cannot be the cursor: PostgreSQL may commit id 7 after id 8, and a client that had seen 8 would
miss 7. So an event gets its number only once it is visible, under the lock of its player's feed. Moves
never take that lock.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.core.time_zones import iso_time
from games.play.models import Event, Feed

KEPT_FOR = timedelta(days=30)


def read(player_id: int, after: int | None, limit: int) -> list[Event]:
    """Oldest first. Without a cursor, from the oldest that is kept."""
    latest = number_new_events(player_id).last_number
    if after is not None and after > latest:
        raise Refusal(
            "invalid_request", _("That cursor is not from this feed. Leave it out to start afresh.")
        )
    events = list(Event.objects.filter(player=player_id, number__gt=after or 0).order_by("number")[:limit])
    # Numbers have no gaps, so a gap after the cursor is something that has been deleted.
    if after is not None and after < latest and (not events or events[0].number != after + 1):
        words = _(
            "Events are kept for {days} days, and you have missed some. "
            "Read your games again, and follow the feed without a cursor."
        )
        raise Refusal("cursor_expired", words.format(days=KEPT_FOR.days))
    return events


def number_new_events(player_id: int) -> Feed:
    new = Event.objects.filter(player=player_id, number=None).order_by("pk")
    if not new.exists():
        return Feed.objects.filter(player=player_id).first() or Feed(player_id=player_id)
    with transaction.atomic():
        Feed.objects.get_or_create(player_id=player_id)
        feed = locked(Feed.objects.filter(player=player_id)).get()
        events = list(new.only("pk"))
        for event in events:
            feed.last_number = event.number = feed.last_number + 1
        Event.objects.bulk_update(events, ["number"], batch_size=500)
        feed.save()
        return feed


def as_json(event: Event) -> dict[str, Any]:
    """The same in the feed, the stream and a webhook."""
    facts = {
        "id": str(event.number),
        "type": event.type,
        "game": event.game_id,
        "challenge": event.challenge_id,
    }
    return facts | {"created_at": iso_time(event.created_at)} | dict(event.details)


def concerns(event_type: str, player_id: int, game_id: str | None) -> list[str]:
    """The names under which an event wakes streams. Chat has its own, which no watcher listens to."""
    part = "chat" if event_type == Event.Type.CHAT else "game"
    return [str(player_id), f"{part}:{game_id}"] if game_id else [str(player_id)]


def delete_old(now: datetime) -> None:
    old = Event.objects.filter(created_at__lt=now - KEPT_FOR, dispatch_at=None)
    for player_id in list(old.values_list("player", flat=True).distinct()):
        # Number them first, so that a client's cursor shows that it has missed them.
        number_new_events(player_id)
        last = old.filter(player=player_id).aggregate(last=Max("number", default=0))["last"]
        Event.objects.filter(player=player_id, number__lte=last, dispatch_at=None).delete()
