"""Ways out of a running tournament: a player withdraws or never turns up, or the organiser calls it off.

Each is recorded first. The games are then ended one by one, by the request or else by a sweep.
"""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.competitions.tournaments import access, actions, pacing, signals
from games.competitions.tournaments.models import Entry, Tournament
from games.core.refusal import Refusal
from games.core.sweeps import POSTPONEMENT, Due, locked, with_pauses
from games.core.wakeups import wake
from games.play import events, payloads
from games.play.actions.lifecycle import end_game
from games.play.actions.moving import resign_all
from games.play.models import Game
from games.rules.outcome import Outcome

DUE = Due(Entry.objects.all(), "resign_at")

_TASK = "games.competitions.tournaments.tasks.finish_withdrawals"


def withdraw(tournament_id: str, player: Player, now: datetime) -> Tournament:
    """Once it has started, the player's finished games stand and the others are resigned."""
    with transaction.atomic():
        tournament = access.visible_tournament(tournament_id, lock=True)
        entry = tournament.entries.filter(player=player)
        if not entry.exists():
            raise Refusal("not_your_tournament", _("You are not in this tournament."))
        if not tournament.is_running:
            return actions.leave(tournament_id, player, now)
        if not entry.filter(groups__stage=tournament.stage).exists():
            raise Refusal("not_your_tournament", _("You are out of this tournament already."))
        entry.update(withdrawn=True, resign_at=now + POSTPONEMENT)
    _end_games(entry, now)
    return tournament


def withdraw_later(tournament: Tournament, player_id: int, now: datetime) -> None:
    """For a caller who holds the tournament's lock, and so must not lock its games."""
    tournament.entries.filter(player=player_id).update(withdrawn=True, resign_at=now)
    wake(_TASK)


def has_not_turned_up(tournament: Tournament, player_id: int) -> bool:
    """Whether somebody else entered them, and they have not made a move in it since."""
    entry = tournament.entries.filter(player=player_id, was_entered=True, withdrawn=False)
    return entry.exists() and not _has_moved(tournament, player_id)


def withdraw_if_absent(tournament: Tournament, game: Game, now: datetime) -> None:
    """After a first forfeit, so that the others need not each wait out a clock. The caller holds the lock."""
    absent = game.timed_out
    if not (absent and game.ply < 2 and tournament.is_running and has_not_turned_up(tournament, absent)):
        return
    withdraw_later(tournament, absent, now)
    player = game.player(game.side_at(game.ply))
    signals.entrant_absent.send(Tournament, tournament=tournament, player=player)
    season = tournament.league_id or "", tournament.season
    events.announce([player], payloads.WithdrawnFromTournament(tournament.pk, tournament.name, *season))


def readmit_absent(tournament: Tournament, game: Game) -> None:
    """Reopening that forfeit undoes the withdrawal, as when their mail had gone astray."""
    if (absent := game.timed_out) and not _has_moved(tournament, absent):
        tournament.entries.filter(player=absent, was_entered=True).update(withdrawn=False, resign_at=None)


def call_off(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    """Nobody wins it, and no more games start. Call it outside a transaction.

    Games in which both sides have moved go on, so that an organiser cannot get out of a lost one.
    """
    with transaction.atomic():
        tournament = access.visible_tournament(tournament_id, lock=True)
        access.require_organiser(tournament, organiser)
        actions.require_no_match(tournament)
        if tournament.league_id:
            raise Refusal("not_allowed", _("A season is played to its end. You can close its league."))
        if not tournament.is_running:
            raise Refusal("tournament_closed", _("This tournament is not running."))
        tournament.status, tournament.ended_at = Tournament.Status.CANCELLED, now
        tournament.save()
        tournament.waiting_pairings.delete()
        tournament.entries.update(resign_at=now + POSTPONEMENT)
        others = {tournament.organiser, *access.entrants(tournament)} - {organiser}
        events.announce(
            others, payloads.TournamentCancelled(tournament.pk, tournament.name, had_started=True)
        )
    _end_games(tournament.entries.all(), now)
    return tournament


def finish_due(now: datetime) -> None:
    _end_games(DUE.by(now), now)


def _has_moved(tournament: Tournament, player_id: int) -> bool:
    return tournament.games.filter(Q(white=player_id, ply__gte=1) | Q(black=player_id, ply__gte=2)).exists()


def _end_games(entries: QuerySet[Entry], now: datetime) -> None:
    for entry in list(entries.select_related("tournament", "player")):
        if entry.withdrawn:
            resign_all(entry.tournament.games, entry.player, now)
            with transaction.atomic():  # the games that had yet to start
                pacing.start_games_that_can(access.visible_tournament(entry.tournament_id, lock=True), now)
        else:
            _abort_unplayed(entry, now)
        Entry.objects.filter(pk=entry.pk).update(resign_at=None)


def _abort_unplayed(entry: Entry, now: datetime) -> None:
    unplayed = entry.tournament.games.of(entry.player).running().filter(ply__lt=2)
    for game_id in with_pauses(list(unplayed.values_list("pk", flat=True))):
        with suppress(Game.DoesNotExist), transaction.atomic():  # Black has moved meanwhile
            game = locked(unplayed.with_players()).get(pk=game_id)
            end_game(game, Outcome(None, "called_off"), now, aborted=True)
