"""Calls off the games of a club that stays away. Nobody loses them."""

from datetime import datetime, timedelta

from django.db import transaction

from games.core.sweeps import locked, with_pauses
from games.links import standing
from games.links.models import Link
from games.play.actions.lifecycle import end_game
from games.play.models.game import CLUB_AWAY, WAITS_FOR_ANOTHER_CLUB, GameQuerySet
from games.rules.outcome import Outcome

LONGEST, TRIED_AGAIN_AFTER = timedelta(days=30), timedelta(days=7)


def give_up(link: Link, now: datetime) -> None:
    """Ends the link. What that site has yet to learn, such as a deleted account, is tried each week."""
    _call_off(link.games.running(), now)
    with transaction.atomic():
        link = standing.lock(link.pk)
        standing.end(link, now)
        link.retry_at, link.greet_at = now + TRIED_AGAIN_AFTER, None
        link.save()


def call_off_stalled(link: Link, now: datetime) -> None:
    """A site that answers, but never judges its player's clock, is as good as away."""
    overdue = link.games.filter(WAITS_FOR_ANOTHER_CLUB, deadline__lte=now - LONGEST, sweep_at__isnull=False)
    _call_off(overdue, now)


def _call_off(games: GameQuerySet, now: datetime) -> None:
    for key in with_pauses(list(games.values_list("pk", flat=True))):
        with transaction.atomic():
            for game in locked(games.with_players()).filter(pk=key):
                end_game(game, Outcome(None, CLUB_AWAY), now, aborted=True)
