"""Setting, pausing and ending standing offers. An offer is locked before any player."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, OuterRef, Q, QuerySet
from django.db.models.lookups import LessThan

from games.club.players.accounts import require_person
from games.club.players.directory import blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.core.database.subqueries import count_of
from games.core.sweeps import locked
from games.core.wakeups import wake
from games.play import events, lists, payloads
from games.play.actions import vacations
from games.play.clocks.arithmetic import DAY
from games.play.matchmaking.models import MAX_GAMES, StandingOffer
from games.play.models import Event, Game
from games.play.models.game import GameQuerySet

PAIRING_TASK = "games.play.matchmaking.tasks.pair_offers"
NEW_GAMES_A_DAY = 2 * MAX_GAMES


class Wanted(NamedTuple):
    offer: StandingOffer  # one that has these terms. Its player is never shown
    players: int


@transaction.atomic
def set_offer(wish: StandingOffer, now: datetime) -> StandingOffer:
    """Takes an unsaved offer. It replaces the player's offer for those rules, and so resumes a paused one."""
    require_person(wish.player)
    wish.require_strict_clock()
    wish.check_terms()
    own = StandingOffer.objects.filter(player=wish.player, rules=wish.rules)
    list(locked(own))
    lock_acting_player(wish.player)
    wish.pk, wish.set_at, wish.due_at = own.values_list("pk", flat=True).first(), now, now
    wish.save()
    wake(PAIRING_TASK)
    return wish


@transaction.atomic
def end_offer(player: Player, rules: str) -> None:
    """Its games go on. Once this has returned, no other starts."""
    player.standing_offers.filter(rules=rules).delete()
    lock_acting_player(player)


def on_events(new: list[Event]) -> None:
    """A game that has ended leaves room for another, unless it shows that its player is absent."""
    players = {event.player_id for event in new if event.type == Event.Type.GAME_OVER}
    if not players:
        return
    theirs = StandingOffer.objects.filter(player__in=players, due_at__isnull=False)
    for offer in locked(theirs).order_by("pk"):
        if has_timed_out(offer):
            pause(offer)
        else:
            offer.due_at = new[0].created_at
            offer.save(update_fields=["due_at"])
            wake(PAIRING_TASK)


def has_timed_out(offer: StandingOffer) -> bool:
    """In any game against a person, since the offer was set."""
    ended = Game.objects.of(offer.player_id).filter(reason__startswith="timeout", ended_at__gt=offer.set_at)
    return any(game.timed_out == offer.player_id for game in ended.exclude(lists.WITH_A_PROGRAM))


def pause(offer: StandingOffer) -> None:
    offer.due_at = None
    offer.save(update_fields=["due_at"])
    events.announce([offer.player], payloads.StandingOfferPaused(offer.rules))


def wants_a_game(offer: StandingOffer, now: datetime) -> bool:
    return (
        _with_room(StandingOffer.objects.filter(pk=offer.pk, player__is_active=True), now).exists()
        and not vacations.current(offer.player, now)
        and not has_timed_out(offer)
    )


def waiting_for(player: Player, rules: str, now: datetime) -> QuerySet[StandingOffer]:
    """The offers of others that want a game, and could have one with this player today."""
    unwanted = Q(player__in={player.pk, *_met_too_lately(player, rules, now)})
    unwanted |= Q(player__in=vacations.players_away(now)) | blocked_either_way(player, "player")
    # An offer that has all its games rests for days, so the games of most players need not be counted.
    looking = StandingOffer.objects.filter(rules=rules, due_at__lte=now + DAY, player__is_active=True)
    return _with_room(looking.exclude(unwanted), now).order_by("set_at", "pk")


def has_all_its_games(offer: StandingOffer) -> bool:
    return not StandingOffer.objects.filter(_lacks_a_game(), pk=offer.pk).exists()


def _with_room(offers: QuerySet[StandingOffer], now: datetime) -> QuerySet[StandingOffer]:
    today = _their_games().filter(origin=Game.Origin.STANDING_OFFER, started_at__gt=now - DAY)
    return offers.filter(_lacks_a_game(), LessThan(count_of(today), NEW_GAMES_A_DAY))


def _lacks_a_game() -> LessThan:
    """All of a player's games against people count, however they began."""
    running = _their_games().running().filter(rules=OuterRef("rules")).exclude(lists.WITH_A_PROGRAM)
    return LessThan(count_of(running), F("games"))


def _their_games() -> GameQuerySet:
    return Game.objects.of(OuterRef("player"))


def _met_too_lately(player: Player, rules: str, now: datetime) -> set[int]:
    """Two players get one more game a day while one runs or was aborted, which leaves room for others."""
    today = Game.objects.of(player).filter(rules=rules, started_at__gt=now - DAY)
    pairs = today.exclude(status=Game.Status.FINISHED).values_list("white", "black")
    return {each for pair in pairs for each in pair}


def wanted_terms(player: Player, rules: str, now: datetime) -> list[Wanted]:
    """The terms on which others wait, the most wanted first."""
    alike = defaultdict(list)
    for offer in waiting_for(player, rules, now):
        alike[offer.clock, offer.rated].append(offer)
    return sorted(
        (Wanted(offers[0], len(offers)) for offers in alike.values()), key=lambda each: -each.players
    )
