"""Our part of a match's document: who plays for this club, and whether names can still be put down."""

from typing import Any

from django.db import transaction

from games.competitions.tournaments import access
from games.competitions.tournaments.models import Entry, Tournament
from games.core.sweeps import locked
from games.links import documents
from games.links.copies import players
from games.links.models import Content, Document
from games.play.ratings.lists import strongest_first

OPEN, CLOSED, CANCELLED = "open", "closed", "cancelled"


def on_tournament_saved(instance: Tournament, created: bool, **signal: Any) -> None:
    if instance.is_match and not created:
        describe(instance)


def on_entry(instance: Entry, **signal: Any) -> None:
    if instance.tournament.is_match and instance.tournament.is_open:
        describe(instance.tournament)


@transaction.atomic
def describe(tournament: Tournament, proposal: Content | None = None) -> None:
    """A closed team never changes, since both sites fill the boards from the two closed teams."""
    document = locked(Document.objects.select_related("link")).get(match=tournament.pk)
    was = document.ours or {"proposal": proposal, "team": [], "status": OPEN}
    if tournament.is_cancelled:
        documents.write(document, was | {"status": CANCELLED})
    elif was["status"] == OPEN and (was["proposal"] or tournament.status != Tournament.Status.PROPOSED):
        by_rating = strongest_first(access.entrants(tournament), tournament.rules)
        team = [players.introduce(document.link, each) for each in by_rating]
        documents.write(document, was | {"team": team, "status": CLOSED if tournament.is_running else OPEN})
