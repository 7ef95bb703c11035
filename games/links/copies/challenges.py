"""Challenges across a link. The challenger's site describes one, and the other site answers.

An acceptance is no answer, but the first part of the game's own document: see `game/starting.py`.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from games.club.players.directory import findable
from games.club.players.locking import lock_players
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.learning.study.from_here import start_from
from games.links import access, documents
from games.links.copies import players, terms
from games.links.copies.game import starting
from games.links.models import Content, Document, Link
from games.links.protocol.messages import broken
from games.play.actions import challenging
from games.play.actions.lifecycle import store
from games.play.models import Challenge, Game

CHALLENGES_A_DAY = 500  # from one club

KIND, Status = Document.Kind.CHALLENGE, Challenge.Status

# Once it is closed, nobody needs these, and so they need not be found when an account is deleted.
_CLOSED = {"open": False, "opponent": None, "message": ""}


def on_change(challenge: Challenge, **signal: Any) -> None:
    if challenge.is_open and not challenge.challenger.is_linked:
        for link in [players.link_of(challenge.opponent)] if challenge.opponent else access.linked():
            content = _described(link, challenge)
            documents.write(documents.lock(link, KIND, challenge.pk, challenge=challenge), content)
    elif not challenge.is_open:
        for document in locked(challenge.documents.select_related("link")).order_by("pk"):
            _note_closed(document, challenge)


def close_all(link: Link) -> None:
    """A member's shared post stays open to everybody else."""
    found = Challenge.objects.filter(Q(shared=False), documents__link=link, status=Status.OPEN)
    for challenge in found.select_related("challenger", "opponent").order_by("pk"):
        _cancel_from_their_side(challenge)


def lock(document: Document) -> None:
    if challenge := document.challenge:
        lock_players(*filter(None, [challenge.challenger, challenge.opponent]))
        locked(Challenge.objects.filter(pk=challenge.pk)).first()


def restore(document: Document, before: Content | None, now: datetime) -> None:
    ours, challenge = document.ours, document.challenge
    assert ours
    if ours.get("open"):
        challenge = challenge or _make_again(document, ours, now)
        if not (challenge and challenge.is_open):
            documents.write(document, ours | _CLOSED)
    elif challenge and challenge.is_open:
        challenging.cancel_all(Challenge.objects.filter(pk=challenge.pk), challenge.challenger)


def follow(document: Document, before: Content | None, now: datetime) -> None:
    theirs, challenge = document.their_content, document.challenge
    assert theirs
    is_ours = bool(document.ours and "answer" not in document.ours)
    if is_ours != ("answer" in theirs):
        raise broken("One site makes a challenge, and the other answers it.")
    if challenge is None:
        if not is_ours and theirs["open"] and before is None and document.ours is None:
            _receive(document, theirs, now)
    elif challenge.is_open and challenge.opponent and theirs.get("answer") == "declined":
        with suppress(Refusal):  # its challenger has left meanwhile
            challenging.decline(challenge.pk, challenge.opponent)
    elif not (challenge.shared or theirs.get("open")):
        _cancel_from_their_side(challenge)


def _described(link: Link, challenge: Challenge) -> Content:
    earlier = link.documents.filter(game=challenge.rematch_of_id).first() if challenge.rematch_of_id else None
    return {
        "open": True,
        "challenger": players.introduce(link, challenge.challenger),
        "opponent": challenge.opponent.username.partition("@")[0] if challenge.opponent else None,
        "message": challenge.message,
        "terms": terms.describe(challenge),
        "side": str(challenge.side),
        "position": challenge.start_position,
        "rematch_of": earlier.key if earlier else None,
    }


def _note_closed(document: Document, challenge: Challenge) -> None:
    theirs = document.their_content or {}
    if document.ours and "answer" not in document.ours:
        documents.write(document, document.ours | _CLOSED)
    elif challenge.game:
        starting.announce(document, challenge.game)
    elif theirs["open"] and not document.ours:
        documents.write(
            document, {"answer": "declined" if challenge.status == Status.DECLINED else "unavailable"}
        )


def _cancel_from_their_side(challenge: Challenge) -> None:
    """So that it is our member who is told."""
    is_ours = challenge.opponent and challenge.opponent.is_linked
    player = challenge.opponent if challenge.opponent and is_ours else challenge.challenger
    challenging.cancel_all(Challenge.objects.filter(pk=challenge.pk), player)


def _receive(document: Document, theirs: Content, now: datetime) -> None:
    """Every reason for a refusal gets the same answer, so that a block looks like a name that nobody has."""
    try:
        with transaction.atomic():
            document.challenge = _make(document, theirs, now)
    except Refusal:
        return documents.write(document, {"answer": "unavailable"})
    document.save(update_fields=["challenge"])
    return _accept_if_crossed(document.challenge, now)


def _accept_if_crossed(theirs: Challenge, now: datetime) -> None:
    """Both players have offered a rematch at once. The offer from the game's home is the one that counts."""
    if theirs.rematch_of and (own := _rematch_offers(theirs).exclude(pk=theirs.pk).first()):
        challenging.cancel(own.pk, own.challenger)
        with suppress(Refusal):
            challenging.accept(theirs.pk, own.challenger, now)


def _rematch_offers(challenge: Challenge) -> QuerySet[Challenge]:
    return Challenge.objects.filter(rematch_of=challenge.rematch_of, status=Status.OPEN)


def _make(document: Document, theirs: Content, now: datetime) -> Challenge:
    link, name = document.link, theirs["opponent"]
    challenger = players.theirs(link, theirs["challenger"])
    opponent = findable().filter(username__iexact=name).first() if name else None
    today = link.documents.filter(kind=KIND, created_at__gt=now - timedelta(days=1), theirs__isnull=False)
    if not (link.is_linked and challenger) or (name and not opponent) or today.count() > CHALLENGES_A_DAY:
        raise broken("Nobody here can take it.")
    challenge = Challenge(
        id=documents.local_id(link, KIND, document.key),
        challenger=challenger,
        opponent=opponent,
        listed=not name,
        message=theirs["message"],
        side=theirs["side"],
        **terms.fields_of(theirs["terms"]),
    )
    start_from(challenge, theirs["position"])
    earlier = link.games.filter(document__key=theirs["rematch_of"]).exclude(status=Game.Status.ACTIVE)
    if opponent and theirs["rematch_of"]:
        challenge.rematch_of = locked(earlier.of(challenger).of(opponent).with_players()).first()
    if challenge.rematch_of and challenge.rematch_of.is_home and _rematch_offers(challenge).exists():
        raise broken("It has crossed our own offer, which they will accept.")
    challenging.make_challenge(challenge, now)
    if opponent:
        players.introduce(link, opponent)
    if challenge.rematch_of:
        store(challenge.rematch_of)  # so that its open page shows the offer
    return challenge


def _make_again(document: Document, ours: Content, now: datetime) -> Challenge | None:
    link, name = document.link, ours["opponent"]
    challenger = players.ours(link, ours["challenger"])
    opponent = (
        access.players_of(link).filter(username__iexact=f"{name}@{link.host}").first() if name else None
    )
    if not (challenger and challenger.is_active) or (name and not opponent):
        return None
    facts = {
        "challenger": challenger,
        "opponent": opponent,
        "listed": not name,
        "shared": not name,
        "created_at": now,
    }
    facts |= {"message": ours["message"], "side": ours["side"], "start_position": ours["position"]}
    document.challenge = Challenge.objects.get_or_create(
        facts | terms.fields_of(ours["terms"]), pk=document.key
    )[0]
    document.save(update_fields=["challenge"])
    return document.challenge
