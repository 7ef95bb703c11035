"""Follows the other club's part of a match's document."""

from datetime import datetime

from games.competitions.tournaments import access as tournaments
from games.competitions.tournaments import actions as tournament_actions
from games.competitions.tournaments.models import Tournament
from games.core.rate_limits import count_request
from games.links import documents, signals
from games.links.copies import players, terms
from games.links.matches import access, actions, boards, teams
from games.links.models import Content, Document, Match
from games.links.protocol.messages import broken

Status = Tournament.Status


def lock(document: Document) -> Tournament | None:
    match = Match.objects.filter(document=document).first()
    return tournaments.visible_tournament(match.pk, lock=True) if match else None


def follow(document: Document, before: Content | None, now: datetime) -> None:
    theirs, ours = document.their_content, document.ours
    assert theirs
    is_ours = bool(ours and ours["proposal"])
    if is_ours == bool(theirs["proposal"]) or (before and before["proposal"] != theirs["proposal"]):
        raise broken("One club proposes a match, and its terms never change.")
    if before and before["status"] != teams.OPEN and theirs["status"] != teams.CANCELLED and theirs != before:
        raise broken("A closed team never changes.")
    tournament = lock(document)
    if tournament is None:
        if theirs["status"] == teams.OPEN and ours is None:
            _receive(document, theirs["proposal"], now)
    elif theirs["status"] == teams.CANCELLED:
        # Our games may have begun meanwhile. They are aborted, since the other site never starts them.
        if not document.link.documents.filter(game__tournament=tournament.pk, theirs__isnull=False).exists():
            actions.call_off(tournament, now)
    elif ours and not (tournament.stage or tournament.is_cancelled):
        if tournament.status == Status.PROPOSED:
            actions.open_to_members(tournament, now)
        if theirs["status"] == teams.CLOSED:
            actions.close_team(tournament, now)
            document.refresh_from_db(fields=["ours"])
            boards.start(document, tournament, now)


def restore(document: Document, before: Content | None, now: datetime) -> None:
    """The team is again the one that the other club was told of."""
    ours, link = document.ours, document.link
    assert ours
    proposal = ours["proposal"] or (document.their_content or {}).get("proposal")
    tournament = lock(document) or (_make(document, proposal, now) if proposal else None)
    if tournament is None or tournament.stage:
        return
    team = list(filter(None, (players.ours(link, key) for key in ours["team"])))
    # Past the signals, which would describe each step of this.
    status = {teams.OPEN: Status.PROPOSED, teams.CLOSED: Status.RUNNING, teams.CANCELLED: Status.CANCELLED}[
        ours["status"]
    ]
    Tournament.objects.filter(pk=tournament.pk).update(
        status=status, ended_at=now if status == Status.CANCELLED else None
    )
    tournament.refresh_from_db()
    if status != Status.PROPOSED:
        tournament.entries.exclude(player__in=team).delete()
    for member in team:
        tournament.entries.get_or_create(player=member)
    if status == Status.PROPOSED and document.theirs:
        tournament.status = Status.OPEN
        tournament.save()


def _receive(document: Document, proposal: Content, now: datetime) -> None:
    link = document.link
    is_full = access.waiting_for_an_answer().filter(document__link=link).count() >= actions.MAX_PROPOSED
    if not link.is_linked or is_full or count_request("proposals", link.pk, actions.MAX_PROPOSED, 24 * 3600):
        documents.write(document, {"proposal": None, "team": [], "status": teams.CANCELLED})
    else:
        signals.match_proposed.send(Match, match=_make(document, proposal, now).match)


def _make(document: Document, proposal: Content, now: datetime) -> Tournament:
    link, is_ours = document.link, bool(document.ours and document.ours["proposal"])
    tournament = Tournament(
        id=document.key if is_ours else documents.local_id(link, document.kind, document.key),
        name=proposal["name"],
        organiser=players.club_as_player(link),  # until an operator accepts it
        created_at=now,
        **actions.FORMAT,
        **terms.fields_of(proposal["terms"]),
    )
    tournament.require_strict_clock()
    tournament_actions.check(tournament)
    tournament.save(force_insert=True)
    Match.objects.create(tournament=tournament, document=document)
    return tournament
