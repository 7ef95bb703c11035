"""Which mail is sent next. A sender leases it, so that no other takes it meanwhile."""

import time
from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone

from games.core.database.rows import Columns, execute, fetch, one_of
from games.mail.models import OutgoingMail
from games.mail.outgoing import club_mail
from games.play.models.move_queries import GAME_WITH_NAMES, LEFT_JOIN_PLAYERS
from games.players.models import Player

LEASE = timedelta(minutes=2)  # longer than one attempt; a mail whose worker died waits this long

_BATCH = 10
# One player can cause hundreds of these at once, such as by deleting their account, and none is urgent.
_CAN_WAIT = [
    OutgoingMail.Kind.RESULT,
    OutgoingMail.Kind.DECLINED,
    OutgoingMail.Kind.DIGEST,
    OutgoingMail.Kind.CHALLENGE,
    OutgoingMail.Kind.COACH,
    OutgoingMail.Kind.TOURNAMENT,
    OutgoingMail.Kind.LOBBY,
    *club_mail.KINDS,
]

_LEASING = "UPDATE mail_letter SET due_at = %s, attempts = attempts + 1 WHERE id = %s AND due_at <= %s"
_WHOLE_MAIL = Columns(OutgoingMail, "m", player=Columns(Player, "p"), game=GAME_WITH_NAMES)
_ONE_MAIL = f"""
    FROM mail_letter m LEFT JOIN players_player p ON p.id = m.player_id
    LEFT JOIN play_game g ON g.id = m.game_id {LEFT_JOIN_PLAYERS}
    WHERE m.id = %s
"""


def claim_due(stop: float) -> Iterator[OutgoingMail]:
    """It begins no batch after `stop`, which is on the monotonic clock."""
    while time.monotonic() < stop and (keys := _next_batch()):
        for key in keys:
            now = timezone.now()
            if execute(_LEASING, [now + LEASE, key, now]):
                yield from _WHOLE_MAIL.fetch(_ONE_MAIL, [key])


def _next_batch() -> list[int]:
    """The oldest mails that are due, plus the oldest urgent ones, which must not wait behind a backlog.

    Of the club's mail to everybody it takes only one, and last, so a turn mail waits for one at most.
    """
    oldest = _oldest_due()
    of_the_club = [key for key, kind in oldest.items() if kind in club_mail.KINDS]
    keys = [key for key in oldest if key not in of_the_club]
    if len(oldest) == _BATCH:
        keys += _oldest_due(*_CAN_WAIT)
    return list(dict.fromkeys(keys + of_the_club[:1]))


def _oldest_due(*left_out: str) -> dict[int, str]:
    """The kind of each, by its id."""
    of_other_kinds = f"AND kind NOT {one_of(left_out)}" if left_out else ""
    query = f"SELECT id, kind FROM mail_letter WHERE due_at <= %s {of_other_kinds} ORDER BY due_at, id"
    return dict(fetch(f"{query} LIMIT {_BATCH}", [timezone.now(), *map(str, left_out)]))
