"""Starts games between standing offers that fit: the same rules and clock, and both rated or neither."""

import secrets
from collections import defaultdict
from datetime import datetime, timedelta

from django.db.models import Q

from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_players
from games.club.players.models import Player
from games.core.sweeps import Due, work_through
from games.play.actions.lifecycle import start_game
from games.play.clocks.arithmetic import DAY
from games.play.matchmaking.models import StandingOffer
from games.play.matchmaking.standing_offers import (
    has_all_its_games,
    has_timed_out,
    pause,
    waiting_for,
    wants_a_game,
)
from games.play.models import Game
from games.play.ratings.lists import with_rating_of

LOOK_AGAIN = timedelta(hours=1)  # for what wakes no offer, such as the end of a vacation or of a block
LOOK_AGAIN_WHEN_FULL = 7 * DAY  # only a safeguard, since the end of a game wakes the offer
REMEMBERED_FOR = 90 * DAY
POINTS_FOR_A_MEETING = 200  # each recent game against somebody counts as this much difference in rating

DUE = Due(StandingOffer.objects.select_related("player"))


def pair_due(now: datetime) -> None:
    work_through(DUE, now, lambda offer: _find_a_game(offer, now))


def _find_a_game(offer: StandingOffer, now: datetime) -> None:
    """One game in each transaction, so that players are locked in order. The offer then stays due."""
    if has_timed_out(offer):
        return pause(offer)
    if has_all_its_games(offer):
        return _rest(offer, now + LOOK_AGAIN_WHEN_FULL)
    met = _recent_games(offer, now)
    if other := wants_a_game(offer, now) and _best_fit(offer, met, now):
        lock_players(offer.player, other.player)
        unchanged = StandingOffer.objects.filter(pk=other.pk, set_at=other.set_at, due_at__isnull=False)
        if (
            unchanged.exists()
            and not is_blocked_either_way(offer.player, other.player)
            and all(wants_a_game(each, now) for each in (offer, other))
            and (games := _recent_games(offer, now)[other.player_id]) == met[other.player_id]
        ):
            start_game(
                offer, *_sides(offer.player, other.player, games), now, origin=Game.Origin.STANDING_OFFER
            )
        return None
    return _rest(offer, now + LOOK_AGAIN)


def _rest(offer: StandingOffer, until: datetime) -> None:
    offer.due_at = until
    offer.save(update_fields=["due_at"])


def _best_fit(offer: StandingOffer, met: dict[int, list[Game]], now: datetime) -> StandingOffer | None:
    fitting = [
        each
        for each in waiting_for(offer.player, offer.rules, now).select_related("player")
        if (each.clock, each.rated) == (offer.clock, offer.rated)
    ]
    rated = with_rating_of(
        "player", StandingOffer.objects.filter(pk__in=[each.pk for each in [offer, *fitting]])
    )
    rating = dict(rated.values_list("player", "rating"))

    def distance(other: StandingOffer) -> float:
        apart: float = abs(rating.get(other.player_id, 0) - rating[offer.player_id])
        return apart + POINTS_FOR_A_MEETING * len(met[other.player_id])

    return next((each for each in sorted(fitting, key=distance) if wants_a_game(each, now)), None)


def _recent_games(offer: StandingOffer, now: datetime) -> dict[int, list[Game]]:
    """By opponent, the latest last."""
    own, met = offer.player_id, defaultdict(list)
    is_recent = Q(started_at__gt=now - REMEMBERED_FOR) | Q(status=Game.Status.ACTIVE)
    games = Game.objects.of(own).filter(is_recent, rules=offer.rules)
    for game in games.only("white", "black", "status", "started_at").order_by("started_at", "pk"):
        met[game.black_id if game.white_id == own else game.white_id].append(game)
    return met


def _sides(one: Player, other: Player, together: list[Game]) -> tuple[Player, Player]:
    """The opposite of their last game, or else by lot."""
    one_is_white = together[-1].black_id == one.pk if together else secrets.choice([True, False])
    return (one, other) if one_is_white else (other, one)
