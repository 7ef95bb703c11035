"""How a link's status follows from what the two operators want. The caller locks the link, and saves it."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from games.club.models.club import the_club
from games.competitions.tournaments.models import Tournament
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found, locked
from games.core.typed_text import one_line
from games.links import documents, privacy, signals
from games.links.copies import challenges
from games.links.matches import actions as matches
from games.links.models import Link
from games.links.protocol.addresses import host_of
from games.links.protocol.messages import Message

MAX_WAITING = 20  # requests that no operator has answered
MAX_DECLINED = 200  # that are remembered

Status = Link.Status


def lock(link_id: str) -> Link:
    return first_or_not_found(locked(Link.objects.filter(pk=link_id)), _("There is no such link."))


def name_in(club: Message) -> str:
    return one_line(club["name"]) or "?"


def greet(link: Link, now: datetime) -> None:
    link.greet_at = link.retry_at = now
    documents.wake_sender()


def greet_all(now: datetime) -> None:
    """For news that every batch carries, such as the club's name or its key.

    A former link is told only that we are for members only, since it must then hide our old games.
    """
    former = Q(linked_at__isnull=False) if the_club().members_only else Q()
    if Link.objects.filter(Q(greet_at__isnull=False) | former).update(greet_at=now, retry_at=now):
        documents.wake_sender()


def hear(link: Link, theirs: Message, now: datetime, *, is_answer: bool) -> None:
    is_wanted, has_ended = theirs["status"] in (Status.SENT, Status.LINKED), theirs["status"] == Status.ENDED
    if link.status == Status.SENT and is_wanted:
        begin(link, now)
    elif link.status == Status.SENT and has_ended and not is_answer:
        greet(link, now)  # it may be older than our request, so we ask
    elif link.status != Status.ENDED and has_ended:
        end(link, now)
    elif link.status == Status.ENDED and is_wanted and theirs["asked"] > link.they_asked:
        link.status = Status.RECEIVED
        signals.link_requested.send(Link, link=link)
    link.they_asked = max(link.they_asked, min(theirs["asked"], documents.as_number(now) + 3600 * 10**6))
    if theirs["members_only"] != link.members_only:
        link.members_only = theirs["members_only"]
        privacy.hide_games(link, the_club())


@transaction.atomic
def hear_stranger(url: str, club: Message, theirs: Message, now: datetime) -> Link:
    """Nothing is sent to a club that asks, until an operator answers."""
    link = Link(
        host=host_of(url), url=url, name=name_in(club), key=club["key"], status=Status.ENDED, due_at=now
    )
    if theirs["status"] in (Status.SENT, Status.LINKED):
        if Link.objects.filter(status=Status.RECEIVED).count() >= MAX_WAITING:
            raise Refusal("throttled", "Too many clubs wait for an answer here.", retry_after=3600)
        declined = Link.objects.filter(status=Status.ENDED, linked_at=None).order_by("-due_at", "pk")
        Link.objects.filter(pk__in=declined.values("pk")[MAX_DECLINED:]).delete()
        link.save()
        hear(link, theirs, now, is_answer=False)
        link.save()
    return link


def begin(link: Link, now: datetime) -> None:
    link.status, link.linked_at = Status.LINKED, link.linked_at or now
    greet(link, now)


def end(link: Link, now: datetime) -> None:
    """Running games go on. Whatever could start another is closed."""
    link.status = Status.ENDED
    unstarted = Tournament.objects.filter(match__document__link=link, stage=0, ended_at=None)
    for tournament in locked(unstarted).order_by("pk"):
        matches.call_off(tournament, now)
    challenges.close_all(link)
