"""Writing our part of a document, and telling which of two parts is the later one.

A site gets its own parts back from the other site, with the seal that it gave them. So after a restore it can
trust what it is told of its own past.
"""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from games.core.ids import id_from
from games.core.sweeps import locked
from games.core.wakeups import wake
from games.links.models import UNSENT, Content, Document, Link

Part = dict[str, Any]  # `content`, `versions` and `seal`

VERSIONS_KEPT = 20

_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


def as_number(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def as_time(number: int) -> datetime:
    return _EPOCH + number * _MICROSECOND


def number_after(last: int) -> int:
    """It comes from the clock, so that a restored site does not use a number twice."""
    return max(last + 1, as_number(timezone.now()))


def wake_sender() -> None:
    wake("games.links.tasks.send_batches")


def lock(link: Link, kind: str, key: str, **if_new: Any) -> Document:
    """Makes the document if there is none. Lock what it stands for first."""
    defaults = {"created_at": timezone.now(), "versions": [0], **if_new}
    document = locked(Document.objects.all()).get_or_create(defaults, link=link, kind=kind, key=key)[0]
    document.link = link
    return document


def write(document: Document, content: Content) -> None:
    """The caller holds the document's lock."""
    if content != document.ours:
        document.ours, document.is_changed, document.batch = content, True, UNSENT
        document.save(update_fields=["ours", "is_changed", "batch"])
        wake_sender()


def for_sending(document: Document, batch: int) -> dict[str, Any]:
    """The caller holds the document's lock, and commits before it sends this."""
    if document.is_changed:
        document.versions = [*document.versions, number_after(document.versions[-1])][-VERSIONS_KEPT:]
    document.is_changed, document.batch = False, batch
    document.save(update_fields=["versions", "is_changed", "batch"])
    mine = document.ours and {"content": document.ours, "versions": document.versions}
    sealed = mine and mine | {"seal": _seal(document.link, document.kind, document.key, mine)}
    return {"kind": document.kind, "key": document.key, "mine": sealed, "yours": document.theirs}


def is_sealed_by_us(link: Link, kind: str, key: str, part: Part) -> bool:
    return constant_time_compare(part["seal"], _seal(link, kind, key, part))


def has_forgotten(versions: list[int], version: int) -> bool:
    """Whether the writer of these versions once had this one too, and has lost it in a restore."""
    return version > versions[0] and version not in versions


def local_id(link: Link, kind: str, key: str) -> str:
    """Our id for something that they have named. They cannot choose it, and a restore keeps it."""
    return id_from(salted_hmac("linked id", f"{link.host} {kind} {key}", algorithm="sha256").digest())


def _seal(link: Link, kind: str, key: str, part: Part) -> str:
    text = json.dumps([link.host, kind, key, part["versions"], part["content"]], sort_keys=True)
    return salted_hmac("linked part", text, algorithm="sha256").hexdigest()
