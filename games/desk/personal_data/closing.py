"""Closes an account, for a suspension or for good.

That takes many transactions. The first closes the account and stores the intent. The request then does the
rest, and if it is killed or meets a deadlock, a sweep does. So every step can be done again.
"""

import logging
from datetime import datetime, timedelta

from django.db import OperationalError, transaction

from games.club.players.locking import lock_players
from games.club.players.models import Player
from games.core.sweeps import BATCH, POSTPONEMENT, Due
from games.desk.personal_data import erasing
from games.desk.personal_data.departure import has_left_everything, leave_everything
from games.desk.personal_data.models import Closing
from games.play.access import open_challenges_with
from games.play.actions import challenging

logger = logging.getLogger(__name__)

LEFT_TO_THE_REQUEST = timedelta(seconds=15)
_TRIES = 3

DUE = Due(Closing.objects.all())


def begin(player: Player, purpose: Closing.Purpose, now: datetime) -> None:
    """The caller holds the player's lock. Their programs are closed with them."""
    for each in (player, *player.bots.order_by("pk")):
        Player.objects.filter(pk=each.pk).update(is_active=False)
        intent = {"purpose": purpose, "due_at": now + LEFT_TO_THE_REQUEST}
        if purpose is Closing.Purpose.SUSPENSION:  # which does not replace a deletion that is under way
            Closing.objects.get_or_create(player=each, defaults=intent)
        else:
            Closing.objects.update_or_create(player=each, defaults=intent)


def finish(player: Player, now: datetime) -> None:
    """Call it outside a transaction. What it cannot do now is left to the sweep."""
    for _try in range(_TRIES):
        try:
            if all(_carry_out(each.pk, now) for each in (*player.bots.all(), player)):
                return
        except OperationalError:
            logger.warning("Closing the account of player %s was interrupted", player.pk, exc_info=True)


def finish_due(now: datetime) -> None:
    due = DUE.by(now)
    for closing in list(due.select_related("player")[:BATCH]):
        # Put off first, so that one which keeps failing does not hold up the others.
        if due.filter(pk=closing.pk).update(due_at=now + POSTPONEMENT):
            finish(closing.player, now)


def _carry_out(player_id: int, now: datetime) -> bool:
    closing = Closing.objects.select_related("player").filter(pk=player_id).first()
    if closing is None:
        return True
    player = closing.player
    if closing.purpose == Closing.Purpose.ELSEWHERE:  # where their games are resigned, and not here
        challenging.cancel_all(open_challenges_with(player), player)
    else:
        leave_everything(player, now)
        with transaction.atomic():
            lock_players(player)  # waits for whoever was starting a game with them
            if not has_left_everything(player):
                return False
    if closing.erases:
        erasing.erase(player, by_operator=closing.purpose == Closing.Purpose.ERASURE)
    Closing.objects.filter(pk=player_id, purpose=closing.purpose).delete()
    return True
