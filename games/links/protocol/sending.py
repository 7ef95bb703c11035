"""Sends each link's changed documents in batches, until the other site has confirmed them."""

import json
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Case, Exists, F, OuterRef, Q, When
from django.utils import timezone

from games.core import backoff, outbound
from games.core.fair_queue import FairQueue
from games.core.languages import in_language
from games.core.refusal import Refusal
from games.core.sweeps import Due, locked, with_pauses
from games.links import absence, documents, standing
from games.links.models import UNSENT, Document, Link
from games.links.protocol import addresses, messages, signing

GREET_EVERY = timedelta(minutes=1)
LEASE = timedelta(seconds=30)

_HAS_NEWS = Exists(Document.objects.filter(link=OuterRef("pk"), batch__gt=OuterRef("sent")))
_IN_ORDER = Case(*(When(kind=kind, then=place) for place, kind in enumerate(Document.Kind)))

NEWS = Due(Link.objects.filter(_HAS_NEWS), "retry_at")
GREETINGS = Due(Link.objects.all(), "greet_at")

_queue = FairQueue(threads=4, each=1, lease=LEASE)


class _Failure(Exception):
    def __init__(self, why: str, wait: timedelta = timedelta()) -> None:
        super().__init__(why)
        self.wait = wait


def send_due(**only: Any) -> None:
    """Links take turns, so that a slow club holds up no other. Call it outside a transaction."""
    now = timezone.now()
    # Whatever fails or is greeted in this run gets a later time, so the run ends.
    ready = Link.objects.filter(Q(_HAS_NEWS) | Q(greet_at__lte=now), retry_at__lte=now, **only)
    _queue.work_through(ready.annotate(owner=F("pk")), _send_to)


def _send_to(link_id: str, lease_end: datetime) -> None:
    link = Link.objects.get(pk=link_id)
    is_greeting = bool(link.greet_at and link.greet_at <= timezone.now())
    try:
        _exchange(link)
    except _Failure as failure:
        _note_failure(link, failure, timezone.now())
    else:
        if is_greeting:
            absence.call_off_stalled(link, timezone.now())
    Link.objects.filter(pk=link_id, due_at=lease_end).update(due_at=timezone.now())


def _exchange(link: Link) -> None:
    if link.is_key_in_doubt:
        _fetch_key(link)
    number = documents.number_after(link.sent)
    batch = {"club": messages.own_club(), "standing": messages.own_standing(link), "after": link.sent}
    batch |= {"number": number, "received": link.received, "documents": _next_documents(link, number)}
    answer = _post(link, json.dumps(batch, separators=(",", ":")).encode())
    with transaction.atomic():
        now, fresh = timezone.now(), standing.lock(link.pk)
        is_taken, has_gap = answer["received"] == number, answer["received"] < link.sent
        if is_behind := answer["received"] > number:  # we were restored, and our clock was set back
            for key in fresh.documents.filter(batch=number).values_list("pk", flat=True):
                Document.objects.filter(pk=key).update(batch=UNSENT)
        if fresh.sent == link.sent and (is_taken or has_gap or is_behind):
            fresh.sent = answer["received"]
        if fresh.greet_at == link.greet_at:  # or there is something new to say
            fresh.greet_at = _next_greeting(fresh, now)
        if fresh.asked == link.asked:  # or the answer is about an earlier request
            standing.hear(fresh, answer["standing"], now, is_answer=True)
        if answer["refused"]:
            fresh.disagreed_at = now
        is_unknown = fresh.is_linked and answer["standing"]["status"] == Link.Status.RECEIVED
        is_stuck = is_unknown or is_behind or (bool(batch["documents"]) and not (is_taken or has_gap))
        if not is_stuck:
            fresh.reached_at, fresh.failing_since, fresh.failures, fresh.failure = now, None, 0, ""
        fresh.save()
    if is_stuck:
        raise _Failure(
            "It has had later batches." if is_behind else "Their operator has to accept the link again."
        )


def _fetch_key(link: Link) -> None:
    try:
        with in_language("en"):
            key = addresses.fetch_club(link.url)["key"]
    except Refusal as refusal:
        raise _Failure(str(refusal)) from None
    Link.objects.filter(pk=link.pk).update(key=key, is_key_in_doubt=False)


def _next_documents(link: Link, number: int) -> list[dict[str, Any]]:
    """Each is locked by itself, so that this cannot deadlock with a player's action."""
    chosen: list[dict[str, Any]] = []
    room, keys = messages.MAX_BYTES // 2, []
    for key in link.unsent.order_by(_IN_ORDER, "pk").values_list("pk", flat=True)[: messages.MAX_DOCUMENTS]:
        if room > 0:
            with transaction.atomic():
                chosen.append(documents.for_sending(locked(link.documents.all()).get(pk=key), number))
            room -= len(json.dumps(chosen[-1]))
            keys.append(key)
    # What went out in a batch that was never confirmed must not count as confirmed with this one.
    left_over = link.unsent.filter(batch__lt=UNSENT).exclude(pk__in=keys)
    for key in with_pauses(list(left_over.values_list("pk", flat=True))):
        left_over.filter(pk=key).update(batch=UNSENT)
    return chosen


def _post(link: Link, body: bytes) -> messages.Message:
    url = link.url + messages.BATCH_PATH
    headers = signing.signed_headers(url, body) | {"User-Agent": "Gala"}
    try:
        answer = outbound.request("POST", url, body, headers, read=addresses.MAX_ANSWER_BYTES)
    except outbound.Undeliverable as error:
        raise _Failure(str(error)) from None
    if answer.status == 401:
        raise _Failure("It refuses our signature. If that lasts, check both servers' clocks.")
    if answer.status != 200:
        raise _Failure(f"HTTP {answer.status}", answer.retry_after)
    try:
        return messages.read(answer.body, "answer")
    except Refusal:
        raise _Failure("Its answer cannot be read.") from None


def _next_greeting(link: Link, now: datetime) -> datetime | None:
    is_alive = link.status in (Link.Status.SENT, Link.Status.LINKED) or link.games.running().exists()
    return now + GREET_EVERY if is_alive else None


def _note_failure(link: Link, failure: _Failure, now: datetime) -> None:
    # An attempt that is long overdue shows that we were away ourselves, which says nothing of them.
    were_we_away = link.greet_at and link.retry_at and now - link.retry_at > timedelta(days=1)
    since = now if were_we_away else link.failing_since or now
    wait = max(backoff.wait_after(link.failures, backoff.FOR_A_LINKED_CLUB), failure.wait)
    Link.objects.filter(pk=link.pk).update(
        failing_since=since,
        failures=F("failures") + 1,
        failure=str(failure)[:200],
        retry_at=now + wait,
        greet_at=now + wait,
    )
    if now - since >= absence.LONGEST:
        absence.give_up(link, now)
