import random
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.play import events
from games.play.actions.lifecycle import start_game
from games.play.actions.moving import resign_all
from games.play.background import locked
from games.play.clock import DAY
from games.play.models import Event, Game
from games.players.directory import are_estranged
from games.players.models import Player
from games.players.refusal import Refusal
from games.players.typed_text import one_line
from games.tournaments import access
from games.tournaments.crosstable import crosstable, winners
from games.tournaments.models import MAX_PLAYERS, Tournament
from games.tournaments.round_robin import pairings

TOURNAMENTS_A_DAY = 10


@transaction.atomic
def create(tournament: Tournament, now: datetime, *, join: bool = True) -> Tournament:
    """Takes an unsaved tournament that holds its organiser and its terms."""
    organiser = locked(Player.objects.filter(pk=tournament.organiser_id)).get()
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
    if are_estranged(player, tournament.organiser):
        raise Refusal("blocked", _("You cannot join, because you or the organiser has blocked the other."))
    if tournament.entries.exclude(player=player).count() >= MAX_PLAYERS:
        raise Refusal(
            "limit_reached", _("The tournament is full: it has {count} players.").format(count=MAX_PLAYERS)
        )
    tournament.entries.get_or_create(player=player)
    return tournament


def withdraw(tournament_id: str, player: Player, now: datetime) -> Tournament:
    """Once it has started, the player's finished games stand and the others are resigned."""
    with transaction.atomic():
        tournament = access.visible_tournament(tournament_id, lock=True)
        entry = tournament.entries.filter(player=player)
        if not entry.exists():
            raise Refusal("not_your_tournament", _("You are not in this tournament."))
        if tournament.status == Tournament.Status.RUNNING:
            entry.update(withdrawn=True)
        else:
            _require_open(tournament)
            entry.delete()
    resign_all(tournament.games, player, now)
    return tournament


@transaction.atomic
def remove(tournament_id: str, organiser: Player, player: Player) -> Tournament:
    tournament = _lock_open(tournament_id, organiser)
    tournament.entries.filter(player=player).delete()
    return tournament


@transaction.atomic
def cancel(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    tournament = _lock_open(tournament_id, organiser)
    tournament.status, tournament.ended_at = Tournament.Status.CANCELLED, now
    tournament.save()
    return tournament


@transaction.atomic
def start(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    """All games begin at once, as is usual by correspondence."""
    tournament = _lock_open(tournament_id, organiser)
    tournament.entries.filter(player__is_active=False).delete()
    players = [entry.player for entry in tournament.entries.select_related("player")]
    if len(players) < 2:
        raise Refusal("not_allowed", _("A tournament needs at least two players."))
    tournament.status, tournament.started_at = Tournament.Status.RUNNING, now
    tournament.save()
    _announce(tournament, players, Event.Type.TOURNAMENT_STARTED)
    random.shuffle(players)  # the order decides who gets the odd White
    for white, black in pairings(players, double=tournament.double):
        start_game(tournament, white, black, now, tournament=tournament.pk)
    return tournament


def on_events(events: list[Event]) -> None:
    for event in events:
        _finish_if_over(event)


def _finish_if_over(event: Event) -> None:
    """Events are dispatched after their commit, so the last game's finds every game over."""
    if event.type != Event.Type.GAME_OVER or not (event.game and event.game.tournament):
        return
    tournament = access.visible_tournament(event.game.tournament, lock=True)
    if (
        tournament.status == Tournament.Status.RUNNING
        and not tournament.games.filter(status=Game.Status.ACTIVE).exists()
    ):
        tournament.status, tournament.ended_at = Tournament.Status.FINISHED, event.created_at
        tournament.save()
        rows = crosstable(tournament)
        told = {tournament.organiser, *(row.player for row in rows)}
        names = [player.username for player in winners(tournament, rows)]
        _announce(
            tournament,
            [player for player in told if player.is_active],
            Event.Type.TOURNAMENT_OVER,
            winners=names,
        )


def _announce(tournament: Tournament, players: list[Player], news: Event.Type, **details: object) -> None:
    details |= {"tournament": tournament.pk, "name": tournament.name}
    events.record(*(Event(player=player, type=news, details=details) for player in players))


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
