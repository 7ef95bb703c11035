"""Starts a tournament, by hand or at its set time, and then the games of its groups."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from games.club.players.directory import blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.competitions.tournaments import access, actions, game_results, pacing, stages
from games.competitions.tournaments.models import Group, Tournament
from games.competitions.tournaments.pairing.groups import split
from games.core.refusal import Refusal
from games.core.sweeps import Due, work_through
from games.play import events, payloads
from games.play.ratings.lists import strongest_first

TOURNAMENTS = Due(
    Tournament.objects.filter(status=Tournament.Status.OPEN).select_related("organiser"), "starts_at"
)
GROUPS = Due(Group.objects.all(), "start_at")


def start(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    """Call it outside a transaction, since each group starts in its own."""
    with transaction.atomic():
        tournament = actions.lock_open(tournament_id, organiser)
        actions.require_no_match(tournament)
        lock_acting_player(organiser, *access.entrants(tournament))
        if not _draw_first_stage(tournament, now):
            raise Refusal("not_allowed", _("A tournament needs at least two players."))
    start_groups(now, tournament)
    return tournament


def start_due(now: datetime) -> None:
    work_through(TOURNAMENTS, now, lambda tournament: _start_or_cancel(tournament, now))
    start_groups(now)
    pacing.start_due(now)


def start_groups(now: datetime, tournament: Tournament | None = None) -> None:
    groups = GROUPS.among(tournament=tournament) if tournament else GROUPS
    work_through(groups, now, lambda group: _start_group(group, now))


def _start_or_cancel(tournament: Tournament, now: datetime) -> None:
    if not _draw_first_stage(tournament, now):
        tournament.status, tournament.ended_at = Tournament.Status.CANCELLED, now
        tournament.save()
        news = payloads.TournamentCancelled(tournament.pk, tournament.name, too_few=True)
        events.announce({tournament.organiser, *access.entrants(tournament)}, news)


def _draw_first_stage(tournament: Tournament, now: datetime) -> bool:
    """False if it has too few players."""
    unwanted = Q(player__is_active=False) | blocked_either_way(tournament.organiser, "player")
    actions.remove_entries(tournament.entries.filter(unwanted))
    players = access.entrants(tournament)
    if len(players) < 2:
        return False
    groups = [players]
    if tournament.group_size:
        seeded = strongest_first(players, tournament.rules)
        stages.set_seeds(tournament, seeded)
        groups = split(seeded, tournament.group_size)
    stages.draw(tournament, groups, now)
    return True


def _start_group(group: Group, now: datetime) -> None:
    tournament = access.visible_tournament(group.tournament_id, lock=True)
    if tournament.is_cancelled:
        group.start_at = None
        group.save()
        return
    stages.start_group(tournament, group, now)
    # After withdrawals, a stage may have no game whose end would do this.
    game_results.settle(tournament, now)
