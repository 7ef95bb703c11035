"""Helpers for sweeps: the periodic tasks that go through the rows that are due."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import wraps
from typing import Any, NamedTuple, TypeVar

from celery import Task, shared_task
from django.db import OperationalError as DatabaseDown
from django.db import connection, transaction
from django.db.models import Model, QuerySet

from games.core.refusal import Refusal
from games.core.stack_room import with_stack_room

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)
Item = TypeVar("Item")

BATCH = 200
LONGEST_RUN = 15  # seconds
POSTPONEMENT = timedelta(minutes=1)


def one_run_at_a_time(sweep: Callable[[], None]) -> Callable[[], None]:
    """In this process. With a backlog, a second run would only follow the first from lock to lock."""
    running = threading.Lock()

    @wraps(sweep)
    def run() -> None:
        if running.acquire(blocking=False):
            try:
                sweep()
            finally:
                running.release()

    return run


class Due(NamedTuple):
    """The work of a sweep: rows, and the indexed column that says when each is due.

    The sweep reads these rows, and the scheduler starts it only if there are any.
    """

    rows: QuerySet[Any]
    column: str = "due_at"

    def by(self, now: datetime) -> QuerySet[Any]:
        """The earliest first, which also keeps the database from passing over the column's index."""
        return self.rows.filter(**{f"{self.column}__lte": now}).order_by(self.column, "pk")

    def among(self, *conditions: Any, **values: Any) -> "Due":
        return self._replace(rows=self.rows.filter(*conditions, **values))

    def has_any(self, now: datetime) -> bool:
        return bool(self.by(now).order_by(self.column).values_list("pk")[:1])


def sweep(*due: Due) -> Callable[[Callable[[], None]], Task]:
    """Makes a Celery task that the scheduler starts whenever any of these rows are due."""
    return lambda work: shared_task(base=Task, due=due)(with_stack_room(work))


def work_through(due: Due, now: datetime, handle: Callable[[Any], None]) -> None:
    """Handles each row that is due, under its lock and in a transaction of its own.

    A row comes up again for as long as it is due. One that raises is put off, so that it cannot block
    the rest.
    """
    rows = due.by(now)
    # A run has an end, so that a long backlog cannot keep every worker from the other sweeps.
    stop = time.monotonic() + LONGEST_RUN
    while time.monotonic() < stop and (keys := list(rows.values_list("pk", flat=True)[:BATCH])):
        for key in with_pauses(keys):
            try:
                with transaction.atomic():
                    if row := one(locked(rows).filter(pk=key)):
                        handle(row)
            except DatabaseDown:
                raise
            except Exception:
                logger.exception("Put off %s %s", rows.model.__name__, key)
                rows.filter(pk=key).update(**{due.column: now + POSTPONEMENT})


def with_pauses(items: Iterable[Item]) -> Iterator[Item]:
    """For a loop that writes in one transaction for each item.

    SQLite has one write lock and no queue for it, so such a loop would keep everybody else out. There,
    the loop rests between two items for as long as the first took.
    """
    took = 0.0
    for item in items:
        if took and connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(min(took, 0.1))
        began = time.monotonic()
        yield item
        took = time.monotonic() - began


def in_batches(rows: QuerySet[Any, Any], size: int = BATCH) -> Iterator[list[Any]]:
    """The rows that exist now, in their order, with a short query for each batch and none left open."""
    rows = rows if rows.query.order_by else rows.order_by("pk")
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), size):
        if batch := list(rows.filter(pk__in=keys[start : start + size])):
            yield batch


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Deletes in batches: Django lists every id to find related rows, and SQL limits that list.

    A row that a worker has locked is waited for by itself. Waiting while others are held could deadlock.
    """
    keys = rows.values_list("pk", flat=True)
    while first := list(keys[:1]):
        with transaction.atomic():
            free = list(keys.select_for_update(of=["self"], skip_locked=True)[:BATCH])
            rows.filter(pk__in=free or first).delete()


def locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Locks the rows themselves, and lets other transactions go on referring to them."""
    return rows.select_for_update(of=["self"], no_key=True)


def one(rows: QuerySet[Any, Item]) -> Item | None:
    """For a query that can find one row at most. `first` would have the database sort it."""
    return next(iter(rows), None)


def first_or_not_found(rows: QuerySet[Any, Item], message: str) -> Item:
    """Like Django's `get_object_or_404`, but with a message, and for every door."""
    if (row := rows.first()) is None:
        raise Refusal("not_found", message)
    return row
