"""Turns events into notices, as the table says, and hands them to every channel."""

from datetime import timedelta

from django.conf import settings
from django.utils.translation import gettext_noop

from games.notifications import channels
from games.notifications.event_table import TABLE
from games.notifications.notice import Notice, Topic
from games.play.models import Event
from games.play.payloads import YourTurn, payload_of


def on_events(events: list[Event]) -> None:
    notices: list[Notice] = []
    for event in events:
        if event.game and isinstance(turn := payload_of(event), YourTurn) and turn.takeback:
            # After a takeback the same ply may come again, so withdraw the notices about the turn that was
            # undone.
            channels.deliver(notices)
            notices = []
            channels.withdraw(
                event.game, [Topic.TURN, Topic.REMINDER], gettext_noop("The move was taken back.")
            )
        if notice := _notice_for(event):
            notices.append(notice)
    channels.deliver(notices)


def _notice_for(event: Event) -> Notice | None:
    row = TABLE.get(event.type)
    if row is None or not event.player.gets_mail:
        return None
    if not (event.game or event.challenge or row.topic is Topic.TOURNAMENT):
        return None  # its challenge went with a deleted account
    if row.unless and row.unless(event):
        return None
    return Notice(
        row.topic,
        row.urgency,
        player=None if event.type == Event.Type.INVITATION_MADE else event.player,
        due_at=event.created_at + timedelta(seconds=settings.GALA_TURN_MAIL_DELAY * row.waits),
        game=event.game,
        challenge=event.challenge,
        details=event.details | {"event": event.type},
    )
