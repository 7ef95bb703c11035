"""What players do to a tournament: creating, joining and leaving it."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.club.players.accounts import require_person
from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.competitions.tournaments import access, signals
from games.competitions.tournaments.models import USUAL_GROUP_SIZE, Entry, Tournament
from games.core.refusal import Refusal
from games.core.typed_text import one_line, paragraphs
from games.play import events, payloads
from games.play.clocks.arithmetic import DAY

TOURNAMENTS_A_DAY = 10
FURTHEST_START = 366 * DAY


@transaction.atomic
def create(tournament: Tournament, now: datetime, *, join: bool = True) -> Tournament:
    """Takes an unsaved tournament that holds its organiser and its terms."""
    organiser = tournament.organiser
    require_person(organiser)
    lock_acting_player(organiser)
    tournament.created_at = now
    check(tournament)
    check_start(tournament, now)
    today = organiser.tournaments_held.filter(created_at__gt=now - DAY, league=None)
    if today.count() >= TOURNAMENTS_A_DAY:
        raise Refusal(
            "limit_reached", _("You can create {count} tournaments a day.").format(count=TOURNAMENTS_A_DAY)
        )
    tournament.save(force_insert=True)
    if join:
        tournament.entries.create(player=organiser)
    return tournament


def check(tournament: Tournament) -> None:
    """It also tidies the texts, and fills in what the format implies."""
    tournament.name, tournament.description = one_line(tournament.name), paragraphs(tournament.description)
    if not tournament.name:
        raise Refusal("invalid_request", _("A tournament needs a name."))
    if not tournament.clock:
        raise Refusal(
            "invalid_request", _("A tournament needs a clock, or one absent player holds it up for ever.")
        )
    tournament.check_terms()
    _check_format(tournament)


def check_start(tournament: Tournament, now: datetime) -> None:
    if tournament.starts_at and not now < tournament.starts_at < now + FURTHEST_START:
        raise Refusal("invalid_request", _("The start must be in the future, and within a year."))


def _check_format(tournament: Tournament) -> None:
    if tournament.has_stages:
        tournament.group_size = tournament.group_size or USUAL_GROUP_SIZE
        tournament.double |= tournament.is_knock_out
    elif tournament.group_size:
        raise Refusal("invalid_request", _("Only the format “groups” has a group size."))


@transaction.atomic
def join(tournament_id: str, player: Player, now: datetime, *, was_entered: bool = False) -> Tournament:
    tournament = lock_open(tournament_id)
    check_entrant(player, tournament.organiser, admits_programs=tournament.admits_programs)
    if tournament.entries.exclude(player=player).count() >= tournament.max_players:
        raise Refusal(
            "limit_reached",
            _("The tournament is full: it has {count} players.").format(count=tournament.max_players),
        )
    tournament.entries.get_or_create(player=player, defaults={"was_entered": was_entered})
    signals.entry_changed.send(Tournament, competition=tournament, player=player, is_in=True)
    return tournament


def check_entrant(player: Player, organiser: Player, *, admits_programs: bool) -> None:
    """Refuses whoever may not join a tournament or a league. It locks both players."""
    if not admits_programs:
        require_person(player)
    lock_acting_player(player, organiser)
    if is_blocked_either_way(player, organiser):
        raise Refusal("blocked", _("You cannot join, because you or the organiser has blocked the other."))


@transaction.atomic
def leave(tournament_id: str, player: Player, now: datetime) -> Tournament:
    """Leaves a tournament. That is possible only before the start, so it never costs a game."""
    tournament = lock_open(tournament_id)
    was_in = tournament.entries.filter(player=player).delete()[0] > 0
    signals.entry_changed.send(Tournament, competition=tournament, player=player, is_in=False, was_in=was_in)
    return tournament


@transaction.atomic
def remove(tournament_id: str, organiser: Player, player: Player) -> Tournament:
    tournament = lock_open(tournament_id, organiser)
    remove_entries(tournament.entries.filter(player=player))
    return tournament


def apply_block(one: Player, other: Player, **kwargs: object) -> None:
    """After a block, removes each of the two from the other's tournaments that have not started."""
    crossed = Q(player=one, tournament__organiser=other) | Q(player=other, tournament__organiser=one)
    remove_entries(Entry.objects.filter(crossed, tournament__status=Tournament.Status.OPEN))


@transaction.atomic
def cancel(tournament_id: str, organiser: Player, now: datetime) -> Tournament:
    tournament = lock_open(tournament_id, organiser)
    tournament.status, tournament.ended_at = Tournament.Status.CANCELLED, now
    tournament.save()
    others = {tournament.organiser, *access.entrants(tournament)} - {organiser}
    events.announce(others, payloads.TournamentCancelled(tournament.pk, tournament.name))
    return tournament


def remove_entries(entries: QuerySet[Entry]) -> None:
    for entry in entries.select_related("player", "tournament"):
        entry.delete()
        if entry.player_id != entry.tournament.organiser_id:
            events.announce(
                [entry.player], payloads.RemovedFromTournament(entry.tournament.pk, entry.tournament.name)
            )


def require_no_match(tournament: Tournament) -> None:
    if tournament.is_match:
        raise Refusal("not_allowed", _("One club cannot do that to a team match by itself."))


def lock_open(tournament_id: str, organiser: Player | None = None) -> Tournament:
    tournament = access.visible_tournament(tournament_id, lock=True)
    if organiser:
        access.require_organiser(tournament, organiser)
    if tournament.is_cancelled:
        raise Refusal("tournament_closed", _("This tournament has been cancelled."))
    if tournament.status == Tournament.Status.PROPOSED:
        raise Refusal("tournament_closed", _("The two clubs have not agreed on this match yet."))
    if not tournament.is_open:
        raise Refusal("tournament_closed", _("This tournament has started already."))
    return tournament
