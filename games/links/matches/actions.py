"""What operators and members do to a team match."""

from contextlib import suppress
from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.club.players.accounts import operators
from games.club.players.models import Player
from games.club.roles import is_operator, require_operator
from games.competitions.entering import announcing
from games.competitions.tournaments import access as tournaments
from games.competitions.tournaments import actions as tournament_actions
from games.competitions.tournaments.models import Tournament
from games.core.refusal import Refusal
from games.links import access as links
from games.links import documents
from games.links.copies import players, terms
from games.links.matches import access, teams
from games.links.models import Document, Match
from games.play import events, payloads

MAX_PROPOSED = 10  # to one club, and from one

Status = Tournament.Status

FORMAT = {"format": Tournament.Format.MATCH, "status": Status.PROPOSED, "double": True, "listed": True}


@transaction.atomic
def propose(operator: Player, link_id: str, now: datetime, **agreed: object) -> Match:
    """`agreed` is the match's name, and the terms of its games."""
    link = links.managed_link(operator, link_id)
    if not link.is_linked:
        raise Refusal("link_closed", _("That club is not linked."))
    if Tournament.objects.filter(match__document__link=link, status=Status.PROPOSED).count() >= MAX_PROPOSED:
        message = _("{most} proposals between the two clubs wait for an answer already.")
        raise Refusal("limit_reached", message.format(most=MAX_PROPOSED))
    tournament = Tournament(organiser=operator, **FORMAT, **agreed)
    tournament.require_strict_clock()
    tournament_actions.create(tournament, now, join=False)
    Match.objects.create(
        tournament=tournament, document=documents.lock(link, Document.Kind.MATCH, tournament.pk)
    )
    teams.describe(tournament, {"name": tournament.name, "terms": terms.describe(tournament)})
    return access.visible_match(operator, tournament.pk)


@transaction.atomic
def accept(match_id: str, operator: Player, now: datetime) -> None:
    match = _lock(match_id, operator)
    if match.is_ours:
        raise Refusal("not_allowed", _("It is for the other club to accept this match."))
    if match.tournament.is_cancelled:
        raise Refusal("tournament_closed", _("This match has been cancelled."))
    if match.tournament.status == Status.PROPOSED:
        match.tournament.organiser = operator
        open_to_members(match.tournament, now)


def open_to_members(tournament: Tournament, now: datetime) -> None:
    """They are told by mail, which they can answer to put their names down."""
    tournament.status = Status.OPEN
    tournament.save()
    if is_operator(tournament.organiser):
        with suppress(Refusal):
            announcing.announce(tournament, tournament.organiser, now)


def join(match_id: str, player: Player, now: datetime) -> None:
    tournament_actions.join(access.visible_match(player, match_id).pk, player, now)


def leave(match_id: str, player: Player, now: datetime) -> None:
    tournament_actions.leave(access.visible_match(player, match_id).pk, player, now)


@transaction.atomic
def start(match_id: str, operator: Player, now: datetime) -> None:
    """Closes our team. The other site then closes its own, and the games begin."""
    match = _lock(match_id, operator)
    tournament = tournament_actions.lock_open(match_id)
    if not (tournament.entries.exists() and (match.document.their_content or {}).get("team")):
        raise Refusal("not_allowed", _("A match needs at least one player from each club."))
    close_team(tournament, now)


def close_team(tournament: Tournament, now: datetime) -> None:
    tournament.status, tournament.started_at = Status.RUNNING, now
    tournament.save()


@transaction.atomic
def cancel(match_id: str, operator: Player, now: datetime) -> None:
    """Also declines a proposal."""
    tournament = _lock(match_id, operator).tournament
    if tournament.started_at and not tournament.is_cancelled:
        raise Refusal("tournament_closed", _("This match has started already."))
    call_off(tournament, now, by=operator)


def call_off(tournament: Tournament, now: datetime, by: Player | None = None) -> None:
    """For a match that has not begun on both sites. The caller holds its lock."""
    if not tournament.is_cancelled:
        tournament.status, tournament.ended_at = Status.CANCELLED, now
        tournament.save()
        others = [each for each in {tournament.organiser, *tournaments.entrants(tournament)} if each != by]
        events.announce(others, payloads.TournamentCancelled(tournament.pk, tournament.name))


def hand_over(organiser: Player) -> None:
    """A match is the club's, so it goes on when its organiser leaves."""
    successor = operators().exclude(pk=organiser.pk).order_by("pk").first()
    for match in Match.objects.filter(tournament__organiser=organiser, tournament__ended_at=None):
        Tournament.objects.filter(pk=match.pk).update(
            organiser=successor or players.club_as_player(match.link)
        )


def _lock(match_id: str, operator: Player) -> Match:
    require_operator(operator)
    access.visible_match(operator, match_id)
    tournaments.visible_tournament(match_id, lock=True)
    return access.visible_match(operator, match_id)
