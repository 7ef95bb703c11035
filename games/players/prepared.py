"""SQL that is built once, for the statements of every move. Building one costs more than running it."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

Row = TypeVar("Row", bound=Model)


class Slot(Expression):
    """Stands in a filter for a value that is given when the query runs."""

    def __init__(self, name: str, field: Field) -> None:
        super().__init__(field)
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


class Query(Generic[Row]):
    """Gives what iterating over the query set would. It takes `select_related`, but no annotations."""

    def __init__(self, build: Callable[[], QuerySet[Row]]) -> None:
        self._build = build

    def __call__(self, **values: Any) -> list[Row]:
        sql, slots, objects_of = self._compiled
        with connections["default"].cursor() as cursor:
            cursor.execute(sql, [_bound(slot, values, cursor.db) for slot in slots])
            return objects_of(cursor.fetchall())

    @cached_property
    def _compiled(self) -> tuple[str, Any, Callable[[list[Any]], list[Row]]]:
        rows = self._build()
        compiler: Any = rows.query.get_compiler(rows.db)
        sql, slots = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        converters = compiler.get_converters(columns)
        names = [columns[index].target.attname for index in compiler.klass_info["select_fields"]]
        relations = get_related_populators(compiler.klass_info, compiler.select, rows.db)

        def object_of(record: list[Any]) -> Row:
            row: Row = rows.model.from_db("default", names, record[: len(names)])
            for relation in relations:
                relation.populate(record, row)
            return row

        return sql, slots, lambda records: [*map(object_of, compiler.apply_converters(records, converters))]


class Write(NamedTuple):
    sql: str
    values: list[Any]


def inserting(rows: Sequence[Model]) -> Write:
    """Rows of one model, which do not learn their ids."""
    table, fields, columns = _layout(type(rows[0]))
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    return Write(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {places}", _values(rows, fields))


def updating(row: Model) -> Write:
    table, fields, columns = _layout(type(row))
    sql = f"UPDATE {table} SET {' = %s, '.join(columns)} = %s WHERE {row._meta.pk.column} = %s"
    return Write(sql, [*_values([row], fields), row.pk])


def run(*writes: Write) -> None:
    """None of them may depend on another, since PostgreSQL gets them as one statement."""
    with connections["default"].cursor() as cursor:
        if cursor.db.vendor == "postgresql" and writes[1:]:
            first = ", ".join(f"w{number} AS ({write.sql})" for number, write in enumerate(writes[:-1]))
            writes = (
                Write(
                    f"WITH {first} {writes[-1].sql}", [value for write in writes for value in write.values]
                ),
            )
        for write in writes:
            cursor.execute(*write)


def _bound(slot: Any, values: dict[str, Any], database: Any) -> Any:
    return (
        slot.output_field.get_db_prep_value(values[slot.name], database) if isinstance(slot, Slot) else slot
    )


@cache
def _layout(model: type[Model]) -> tuple[str, list[Field], list[str]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    return f'"{model._meta.db_table}"', fields, [f'"{field.column}"' for field in fields]


def _values(rows: Sequence[Model], fields: list[Field]) -> list[Any]:
    database = connections["default"]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for row in rows for field in fields]
