"""Takes a batch from another site: checks who has sent it, and then follows each of its documents."""

import logging
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db import transaction

from games.core.links import absolute
from games.core.rate_limits import count_request
from games.core.refusal import Refusal
from games.core.sweeps import with_pauses
from games.links import documents, standing
from games.links.copies import challenges, chat, players
from games.links.copies.game import merging, restoring
from games.links.matches import following
from games.links.models import UNSENT, Content, Document, Link
from games.links.protocol import addresses, messages, signing

logger = logging.getLogger(__name__)

BATCHES_A_MINUTE = 1200  # from one club
NEW_DOCUMENTS_A_DAY = 5000
KEY_FETCHES_A_MINUTE = 6


class _Kind(NamedTuple):
    lock: Callable[[Document], object]  # locks what the document stands for
    # Each of these gets the document as it now is, and the content that the new part has replaced.
    restore: Callable[[Document, Content | None, datetime], None]  # our own part has come back
    follow: Callable[[Document, Content | None, datetime], None]  # their part is new


_KINDS: dict[str, _Kind] = {
    Document.Kind.PLAYER: _Kind(players.lock, players.restore, players.follow),
    Document.Kind.CHALLENGE: _Kind(challenges.lock, challenges.restore, challenges.follow),
    Document.Kind.MATCH: _Kind(following.lock, following.restore, following.follow),
    Document.Kind.GAME: _Kind(merging.lock, restoring.restore, merging.follow),
    Document.Kind.CHAT: _Kind(lambda document: None, chat.restore, chat.follow),
}


def receive(headers: Mapping[str, str], body: bytes, now: datetime) -> messages.Message:
    """Gives the answer. Call it outside a transaction, since each document has its own."""
    batch = messages.read(body, "batch")
    link = _hear_sender(batch, headers, body, now)
    refused = []
    # A late batch is left out. After a restore, it could bring a game before the challenge that it names.
    if link.linked_at and batch["after"] <= link.received < batch["number"]:
        refused = [fault for each in with_pauses(batch["documents"]) if (fault := _try(link, each, now))]
        link.received = batch["number"]
        Link.objects.filter(pk=link.pk, received__lt=link.received).update(received=link.received)
    # They are back, or they were restored and lack what they had confirmed.
    if link.is_known and (link.failing_since or batch["received"] < link.sent):
        Link.objects.filter(pk=link.pk).update(greet_at=now, retry_at=now)
        documents.wake_sender()
    return {"standing": messages.own_standing(link), "received": link.received, "refused": refused}


def _hear_sender(batch: messages.Message, headers: Mapping[str, str], body: bytes, now: datetime) -> Link:
    club = batch["club"]
    url = addresses.site_url(club["url"])
    link = Link.objects.filter(host=addresses.host_of(url)).first()
    # A stranger's key is only what the request says. It is checked when an operator accepts.
    known = link if link and link.is_known else None
    key = known.key if known else club["key"]
    if not signing.is_signed(absolute(messages.BATCH_PATH), headers, body, by=url, key=key):
        if known and club["key"] != key and not count_request("link-key", known.pk, KEY_FETCHES_A_MINUTE, 60):
            Link.objects.filter(pk=known.pk).update(is_key_in_doubt=True, greet_at=now, retry_at=now)
            documents.wake_sender()
        raise Refusal("not_authenticated", "The signature is missing, too old or not that club's.")
    if known and (wait := count_request("batches", known.pk, BATCHES_A_MINUTE, 60)):
        raise Refusal("throttled", f"A club may send {BATCHES_A_MINUTE} batches a minute.", retry_after=wait)
    if link is None:
        return standing.hear_stranger(url, club, batch["standing"], now)
    with transaction.atomic():
        link = standing.lock(link.pk)
        before = dict(vars(link))
        if key != link.key and link.status == Link.Status.ENDED and not link.linked_at:
            link.url, link.key, link.they_asked = url, key, 0  # somebody else asks in that name
        if key == link.key and batch["number"] > link.received:  # or it is a late one
            link.name = standing.name_in(club)
            standing.hear(link, batch["standing"], now, is_answer=False)
        if vars(link) != before:
            link.save()
    return link


def _try(link: Link, received: dict[str, Any], now: datetime) -> dict[str, str] | None:
    """A document that breaks a rule is left out, and the others are still taken."""
    kind, key = received["kind"], received["key"]
    try:
        _take(link, messages.checked(received, f"{kind}_document"), now)
    except Refusal as refusal:
        logger.warning("Refused the %s %s from %s: %a", kind, key, link.host, refusal.detail)
        link.documents.filter(kind=kind, key=key).update(was_refused=True)
        Link.objects.filter(pk=link.pk).update(disagreed_at=now)
        return {"kind": kind, "key": key, "code": refusal.code}
    return None


@transaction.atomic
def _take(link: Link, received: dict[str, Any], now: datetime) -> None:
    name, key, theirs, echo = (received[each] for each in ("kind", "key", "mine", "yours"))
    kind, link = _KINDS[name], standing.lock(link.pk)  # so that a doubled request waits for the first
    if echo and not documents.is_sealed_by_us(link, name, key, echo):
        echo = None
    if stored := link.documents.filter(kind=name, key=key).first():
        kind.lock(stored)
    elif not (theirs or echo):
        return
    elif not echo:
        _check_room(link, name, now)
    document = documents.lock(link, name, key)
    ours_before, theirs_before = document.ours, document.their_content
    is_restored = bool(echo) and documents.has_forgotten(document.versions, echo["versions"][-1])
    if is_restored:
        document.ours, document.versions, document.is_changed = echo["content"], echo["versions"], False
    held = document.theirs["versions"][-1] if document.theirs else 0
    # A site that has forgotten the part which we hold is first sent that one, and then writes anew.
    is_forked = bool(theirs) and documents.has_forgotten(theirs["versions"], held)
    is_new = bool(theirs) and not is_forked and theirs["versions"][-1] > held
    if is_new:
        document.theirs, document.was_refused = theirs, False
    if not (is_restored or is_new or (is_forked and theirs["versions"][-1] > held)):
        return
    document.batch = UNSENT
    document.save()
    documents.wake_sender()
    if is_restored:
        kind.restore(document, ours_before, now)
        document.refresh_from_db()
    if document.theirs and (is_restored or is_new):
        kind.follow(document, theirs_before, now)


def _check_room(link: Link, kind: str, now: datetime) -> None:
    """Each kind is counted by itself, so that a flood of chat keeps no game out."""
    today = link.documents.filter(kind=kind, theirs__isnull=False, created_at__gt=now - timedelta(days=1))
    if today.count() >= NEW_DOCUMENTS_A_DAY:
        raise Refusal("limit_reached", f"A club may send {NEW_DOCUMENTS_A_DAY} new ones of a kind in a day.")
