"""Model objects from the rows of plain SQL, for the few queries that every request or move makes.

`Manager.raw` does the same, but works out the columns anew each time, which takes longer than the query.
"""

import json
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, timedelta
from typing import Any, Generic, TypeVar

from django.db import connection, models

M = TypeVar("M", bound=models.Model)

# JSON comes as text from both databases. SQLite has no time zones, and keeps a duration in microseconds.
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "JSONField": json.loads,
    "DateTimeField": lambda time: time if time.tzinfo else time.replace(tzinfo=UTC),
    "DurationField": lambda span: timedelta(microseconds=span) if isinstance(span, int) else span,
}


class Columns(Generic[M]):
    """A model's columns under a table's alias: all of them, or the named ones with the rest deferred."""

    def __init__(self, model: type[M], alias: str, only: Collection[str] = ()) -> None:
        fields = [field for field in model._meta.fields if not only or field.name in only]
        self._model, self._names = model, [field.attname for field in fields]
        self._conversions = [_CONVERSIONS.get(field.get_internal_type()) for field in fields]
        self.sql = ", ".join(f'{alias}."{field.column}"' for field in fields)

    def take(self, row: list[Any]) -> M:
        """Takes its values off the front of the row."""
        values = [
            convert(value) if convert and value is not None else value
            for convert, value in zip(self._conversions, row, strict=False)
        ]
        del row[: len(values)]
        return self._model.from_db("default", self._names, values)


def fetch(sql: str, values: Sequence[Any]) -> list[list[Any]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return [list(row) for row in cursor.fetchall()]
