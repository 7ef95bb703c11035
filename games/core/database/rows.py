"""Model objects from the rows of plain SQL, for the queries that every turn makes.

Django takes several times as long to build a query as the database takes to answer it.
`Manager.raw` makes objects too, but works out the columns anew each time.
"""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, TypeVar

from django.db import connection, connections, models

M = TypeVar("M", bound=models.Model)
Values = Sequence[Any] | Mapping[str, Any]  # for %s, or for %(name)s

_TIME: models.DateTimeField = models.DateTimeField()

# JSON comes as text from both databases. SQLite has no time zones, and keeps a duration in microseconds.
_CONVERSIONS: dict[str, Callable[[Any], Any]] = {
    "JSONField": json.loads,
    "DateTimeField": lambda time: time if time.tzinfo else time.replace(tzinfo=UTC),
    "DurationField": lambda span: timedelta(microseconds=span) if isinstance(span, int) else span,
}


class Columns(Generic[M]):
    """A model's columns under a table's alias: all of them, or the named ones with the rest deferred.

    `related` are the columns of what its foreign keys point to, for a query that joins those tables.
    """

    def __init__(
        self, model: type[M], alias: str, only: Collection[str] = (), **related: "Columns[Any]"
    ) -> None:
        fields = [field for field in model._meta.fields if not only or field.name in only]
        self._model, self._names, self._related = model, [field.attname for field in fields], related
        self._conversions = [_CONVERSIONS.get(field.get_internal_type()) for field in fields]
        own = [f'{alias}."{field.column}"' for field in fields]
        self.sql: str = ", ".join([*own, *(each.sql for each in related.values())])

    def take(self, row: list[Any]) -> M:
        """Takes its values off the front of the row."""
        values = [
            convert(value) if convert and value is not None else value
            for convert, value in zip(self._conversions, row, strict=False)
        ]
        del row[: len(values)]
        taken = self._model.from_db("default", self._names, values)
        for name, columns in self._related.items():
            other = columns.take(row)
            if other.pk is not None:  # an outer join may find none
                setattr(taken, name, other)
        return taken

    def fetch(self, rest: str, values: Values) -> list[M]:
        """`rest` is the query from its FROM on."""
        return [self.take(row) for row in fetch(f"SELECT {self.sql} {rest}", values)]


def fetch(sql: str, values: Values) -> list[Any]:
    """Each row is a list."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _for_the_database(values))
        return [list(row) for row in cursor.fetchall()]


def execute(sql: str, values: Values) -> int:
    """Returns how many rows were changed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _for_the_database(values))
        return int(cursor.rowcount)


def insert(rows: Sequence[models.Model], *, or_update: str = "", of: str = "") -> None:
    """Like `bulk_create`, but the rows learn no id, and every field needs its value from Python.

    Where a row with the same value in the column `of` exists, only its column `or_update` is written.
    """
    if not rows:
        return
    meta = rows[0]._meta
    fields = [field for field in meta.fields if field is not meta.auto_field]
    columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {meta.db_table} ({columns}) VALUES ({marks})"
    if or_update:
        sql += f' ON CONFLICT ("{of}") DO UPDATE SET "{or_update}" = excluded."{or_update}"'
    with connection.cursor() as cursor:
        if len(rows) == 1:
            cursor.execute(sql, _stored(rows[0], fields))
        else:
            cursor.executemany(sql, [_stored(row, fields) for row in rows])


def update(row: models.Model, names: Collection[str]) -> None:
    """Like `save(update_fields=names)`, without its signals."""
    meta = row._meta
    fields = [field for field in meta.fields if field.name in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    execute(f"UPDATE {meta.db_table} SET {columns} WHERE id = %s", [*_stored(row, fields), row.pk])


def one_of(values: Collection[Any]) -> str:
    """What follows a column that must have one of these values. They are still passed as parameters."""
    return f"IN ({', '.join(['%s'] * len(values)) or 'NULL'})"


def locking(alias: str) -> str:
    """The end of a query that locks as `sweeps.locked` does. On SQLite, the transaction is the lock."""
    assert connection.in_atomic_block
    return f" FOR NO KEY UPDATE OF {alias}" if connection.features.has_select_for_update else ""


def those_that_hold(conditions: Mapping[str, str], values: Values) -> list[str]:
    """Asks about several conditions in one query, and returns the names of the true ones."""
    [answers] = fetch(f"SELECT {', '.join(conditions.values())}", values)
    return [name for name, holds in zip(conditions, answers, strict=True) if holds]


def _stored(row: models.Model, fields: Sequence[models.Field]) -> list[Any]:
    database = connections["default"]  # `connection` would look it up for every field
    return [field.get_db_prep_save(field.value_from_object(row), database) for field in fields]


def _for_the_database(values: Values) -> Any:
    def convert(value: Any) -> Any:
        return _TIME.get_db_prep_value(value, connection) if isinstance(value, datetime) else value

    if isinstance(values, Mapping):
        return {name: convert(value) for name, value in values.items()}
    return [convert(value) for value in values]
