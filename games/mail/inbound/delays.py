"""Holds a verdict on time back while a reply that was written in time may still be on its way."""

import threading
import time
from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error, connection, transaction
from django.db.models import Max
from django.utils import timezone

from games.mail.models import Incoming, Interruption, MailboxMark, WayIn
from games.play.models import Game

SITE, LISTENER, WEB = "site", "listener", "web"

LONGEST_HOLD = timedelta(days=3)
LONGEST_SILENCE = timedelta(seconds=20)
# Senders try again after an hour at most, and less often once they have been trying for long.
SHORTEST_GRACE, LONGEST_GRACE = timedelta(hours=2), timedelta(hours=12)

_BEAT_SECONDS = 5
_was_closed = threading.Event()


def may_hold_a_move(game: Game, now: datetime) -> bool:
    if game.deadline is None:
        return False
    grace = _end_of_grace(game.deadline, now)
    if now < grace:
        return True
    if now > game.deadline + LONGEST_HOLD:
        return False
    if settings.GALA_IMAP_URL and not MailboxMark.objects.filter(read_until__gte=game.deadline).exists():
        return True
    return Incoming.objects.filter(game=game, process_at__isnull=False, received_at__lt=grace).exists()


@transaction.atomic
def note_open(way: str, now: datetime, *, was_closed: bool = False) -> None:
    """Records an interruption if this way in has been silent, or is known to have turned mail away."""
    row, is_new = WayIn.objects.select_for_update().get_or_create(name=way, defaults={"seen_at": now})
    if not is_new and (was_closed or now - row.seen_at > LONGEST_SILENCE):
        grace = min(SHORTEST_GRACE + (now - row.seen_at), LONGEST_GRACE)
        Interruption.objects.filter(grace_until__lt=now - LONGEST_HOLD).delete()
        Interruption.objects.create(start=row.seen_at, grace_until=now + grace)
    WayIn.objects.filter(name=way, seen_at__lt=now).update(seen_at=now)


def keep_noting_open(way: str) -> None:
    """For a process that takes mail in, from its start to its end."""

    def beat() -> None:
        while True:
            missed = _was_closed.is_set()
            _was_closed.clear()
            try:
                note_open(way, timezone.now(), was_closed=missed)
            except Error:
                note_turned_away()  # without the database, no mail can be stored either
            connection.close()
            time.sleep(_BEAT_SECONDS)

    note_turned_away()  # however quick the restart was
    threading.Thread(target=beat, daemon=True).start()


def note_turned_away() -> None:
    """This process has told a sender to try again later."""
    _was_closed.set()


def _end_of_grace(deadline: datetime, now: datetime) -> datetime:
    """The deadline itself, unless an interruption may have held up a reply that was sent before it."""
    if not (settings.GALA_CREDIT_OUTAGES and settings.GALA_TAKES_REPLIES):
        return deadline
    ways = [SITE] + [LISTENER] * bool(settings.GALA_SMTP_LISTEN) + [WEB] * bool(settings.GALA_MAIL_PROVIDER)
    # A part that stopped just before the deadline has not been silent for long, so it must be seen after it.
    silent = WayIn.objects.filter(name__in=ways, seen_at__lt=deadline)
    if now < deadline + LONGEST_HOLD and silent.exists():
        return deadline + LONGEST_HOLD
    earlier = Interruption.objects.filter(start__lt=deadline, grace_until__gt=deadline)
    end: datetime = earlier.aggregate(end=Max("grace_until", default=deadline))["end"]
    return end
