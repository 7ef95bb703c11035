"""What players do to a tournament: creating, joining, starting and leaving it."""

import random
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.typed_text import one_line
from games.play import events, payloads
from games.play.actions.lifecycle import start_game
from games.play.actions.moving import resign_all
from games.play.clocks.arithmetic import DAY
from games.players.directory import blocked_either_way, is_blocked_either_way
from games.players.locking import lock_acting_player
from games.players.models import Player
from games.tournaments import access
from games.tournaments.models import MAX_PLAYERS, Entry, Tournament
from games.tournaments.pairing.round_robin import pairings

TOURNAMENTS_A_DAY = 10


@transaction.atomic
def create(tournament: Tournament, now: datetime, *, join: bool = True) -> Tournament:
    """Takes an unsaved tournament that holds its organiser and its terms."""
    organiser = tournament.organiser
    lock_acting_player(organiser)
    tournament.name, tournament.created_at = one_line(tournament.name), now
    if not tournament.name:
        raise Refusal("invalid_request", _("A tournament needs a name."))
    if not tournament.clock:
        raise Refusal(
            "invalid_request", _("A tournament needs a clock, or one absent player holds it up for ever.")
        )
    tournament.check_terms()
    if organiser.tournaments_held.filter(created_at__gt=now - DAY).count() >= TOURNAMENTS_A_DAY:
        raise Refusal(
            "limit_reached", _("You can create {count} tournaments a day.").format(count=TOURNAMENTS_A_DAY)
        )
    tournament.save(force_insert=True)
    if join:
        tournament.entries.create(player=organiser)
    return tournament


@transaction.atomic
def join(tournament_id: str, player: Player, now: datetime) -> Tournament:
    tournament = _lock_open(tournament_id)
    lock_acting_player(player, tournament.organiser)
    if is_blocked_either_way(player, tournament.organiser):
        raise Refusal("blocked", _("You cannot join, because you or the organiser has blocked the other."))
    if tournament.entries.exclude(player=player).count() >= MAX_PLAYERS:
        raise Refusal(
            "limit_reached", _("The tournament is full: it has {count} players.").format(count=MAX_PLAYERS)
        )
    tournament.entries.get_or_create(player=player)
    return tournament


@transaction.atomic
def leave(tournament_id: str, player: Player, now: datetime) -> Tournament:
    """Leaves a tournament. That is possible only before the start, so it never costs a game."""
    tournament = _lock_open(tournament_id)
    tournament.entries.filter(player=player).delete()
    return tournament


def withdraw(tournament_id: str, player: Player, now: datetime) -> Tournament:
    """Once it has started, the player's finished games stand and the others are resigned."""
    with transaction.atomic():
        tournament = access.visible_tournament(tournament_id, lock=True)
        entry = tournament.entries.filter(player=player)
        if not entry.exists():
            raise Refusal("not_your_tournament", _("You are not in this tournament."))
        if tournament.status != Tournament.Status.RUNNING:
            return leave(tournament_id, player, now)
        entry.update(withdrawn=True)
    resign_all(tournament.games, player, now)
    return tournament


@transaction.atomic
def remove(tournament_id: str, organiser: Player, player: Player) -> Tournament:
    tournament = _lock_open(tournament_id, organiser)
    _remove_entries(tournament.entries.filter(player=player))
    return tournament


def separate(one: Player, other: Player) -> None:
    """After a block, removes each of the two from the other's tournaments that have not started."""
    crossed = Q(player=one, tournament__organiser=other) | Q(player=other, tournament__organiser=one)
    _remove_entries(Entry.objects.filter(crossed, tournament__status=Tournament.Status.OPEN))


@transaction.atomic
def cancel(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    tournament = _lock_open(tournament_id, organiser)
    tournament.status, tournament.ended_at = Tournament.Status.CANCELLED, now
    tournament.save()
    others = [player for player in entrants(tournament) if player != organiser]
    announce(others, payloads.TournamentCancelled(tournament.pk, tournament.name))
    return tournament


@transaction.atomic
def start(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    """All games begin at once, as is usual by correspondence."""
    tournament = _lock_open(tournament_id, organiser)
    lock_acting_player(organiser, *entrants(tournament))
    _remove_entries(
        tournament.entries.filter(Q(player__is_active=False) | blocked_either_way(organiser, "player"))
    )
    players = entrants(tournament)
    if len(players) < 2:
        raise Refusal("not_allowed", _("A tournament needs at least two players."))
    tournament.status, tournament.started_at = Tournament.Status.RUNNING, now
    tournament.save()
    announce(players, payloads.TournamentStarted(tournament.pk, tournament.name))
    random.shuffle(players)  # the order decides who gets White once more than Black
    for white, black in pairings(players, double=tournament.double):
        start_game(tournament, white, black, now, tournament=tournament.pk)
    return tournament


def entrants(tournament: Tournament) -> list[Player]:
    return [entry.player for entry in tournament.entries.select_related("player")]


def _remove_entries(entries: QuerySet[Entry]) -> None:
    for entry in entries.select_related("player", "tournament"):
        entry.delete()
        if entry.player_id != entry.tournament.organiser_id:
            announce(
                [entry.player], payloads.RemovedFromTournament(entry.tournament.pk, entry.tournament.name)
            )


def announce(players: list[Player], news: payloads.TournamentNews) -> None:
    if told := [news.to(player) for player in players if player.is_active]:
        events.record(*told)


def _lock_open(tournament_id: str, organiser: Player | None = None) -> Tournament:
    tournament = access.visible_tournament(tournament_id, lock=True)
    if organiser:
        access.require_organiser(tournament, organiser)
    _require_open(tournament)
    return tournament


def _require_open(tournament: Tournament) -> None:
    if tournament.status == Tournament.Status.CANCELLED:
        raise Refusal("tournament_closed", _("This tournament has been cancelled."))
    if not tournament.is_open:
        raise Refusal("tournament_closed", _("This tournament has started already."))
