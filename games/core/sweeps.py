"""Helpers for sweeps: the periodic tasks that go through the rows that are due."""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from functools import wraps
from typing import Any, TypeVar

from django.db import OperationalError as DatabaseDown
from django.db import connection, transaction
from django.db.models import Model, QuerySet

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


def work_through(
    rows: QuerySet[Row],
    column: str,
    now: datetime,
    handle: Callable[[Row], None],
    *,
    lock: Callable[[Any], Row | None] | None = None,
) -> None:
    """Handles each row whose column is due, under its lock and in a transaction of its own.

    A row comes up again for as long as it is due. One that raises is put off, so that it cannot block
    the rest. `lock` is a quicker way to lock and read a row by its key.
    """
    due = rows.filter(**{f"{column}__lte": now})
    lock = lock or (lambda key: next(iter(locked(due).filter(pk=key)), None))
    # A run has an end, so that a long backlog cannot keep every worker from the other sweeps.
    stop = time.monotonic() + LONGEST_RUN
    while time.monotonic() < stop and (
        keys := list(due.order_by(column, "pk").values_list("pk", flat=True)[:BATCH])
    ):
        for key in with_pauses(keys):
            try:
                with transaction.atomic():
                    if (row := lock(key)) and (due_at := getattr(row, column)) and due_at <= now:
                        handle(row)
            except DatabaseDown:
                raise
            except Exception:
                logger.exception("Put off %s %s", rows.model.__name__, key)
                due.filter(pk=key).update(**{column: now + POSTPONEMENT})


def with_pauses(items: Iterable[Item]) -> Iterator[Item]:
    """For a loop that writes in one transaction for each item.

    SQLite has one write lock and no queue for it, so such a loop would keep everybody else out. There,
    the loop rests after each item for as long as that item took.
    """
    for item in items:
        began = time.monotonic()
        yield item
        if connection.vendor == "sqlite" and not connection.in_atomic_block:
            time.sleep(min(time.monotonic() - began, 0.1))


def in_batches(rows: QuerySet[Any, Any], size: int = BATCH) -> Iterator[list[Any]]:
    """The rows that exist now, in their order, with a short query for each batch and none left open."""
    rows = rows if rows.query.order_by else rows.order_by("pk")
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), size):
        if batch := list(rows.filter(pk__in=keys[start : start + size])):
            yield batch


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Deletes in batches: Django lists every id to find related rows, and SQL limits that list."""
    while keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=keys).delete()


def locked(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Locks the rows themselves, and lets other transactions go on referring to them."""
    return rows.select_for_update(of=["self"], no_key=True)
