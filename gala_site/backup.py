"""One file that holds a whole site, and opens in either database.

It is a zip of a manifest, the secret key and a file of JSON lines for each table. The manifest names the
migrations that the rows fit, so a later version loads them into that schema and then migrates.
"""

import io
import json
import os
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, Model
from django.utils.duration import duration_string

from gala_site.progress import progress
from games.players import usernames

FORMAT = 1

_BATCH = 2000

Migrations = list[tuple[str, str]]


class BadBackup(Exception):
    pass


def write(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    applied = _applied()
    if not applied:
        raise BadBackup("This database is empty. Check GALA_DATA_DIR and DATABASE_URL.")
    models = _models(applied)
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".gala-") as draft:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive, _snapshot():
            counts = {model._meta.db_table: model._base_manager.count() for model in models}
            archive.writestr(
                "manifest.json", json.dumps({"format": FORMAT, "migrations": applied, "rows": counts})
            )
            archive.writestr("secret-key", settings.SECRET_KEY)
            with progress("rows", sum(counts.values())) as bar:
                for model in models:
                    with archive.open(_member(model), "w", force_zip64=True) as lines:
                        for batch in _batches(model._base_manager.values(*_fields(model)).iterator(_BATCH)):
                            lines.write(
                                "".join(json.dumps(row, default=_text) + "\n" for row in batch).encode()
                            )
                            bar.update(len(batch))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def restore(path: Path) -> None:
    """Into a database without players. The rows arrive in one transaction."""
    with zipfile.ZipFile(path) as archive:
        manifest = json.loads(archive.read("manifest.json"))
        migrations: Migrations = [(app, name) for app, name in manifest["migrations"]]
        if manifest["format"] > FORMAT or set(migrations) - set(
            MigrationExecutor(connection).loader.graph.nodes
        ):
            raise BadBackup("A newer version of Gala made this backup. Upgrade first.")
        _set_schema(migrations)
        models = _models(migrations)
        with (
            transaction.atomic(),
            connection.cursor() as cursor,
            progress("rows", sum(manifest["rows"].values())) as bar,
        ):
            for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
                cursor.execute(statement)
            for model in models:
                with archive.open(_member(model)) as lines:
                    for batch in _batches(map(json.loads, io.BufferedReader(lines))):  # type: ignore[type-var]
                        _insert(cursor, model, batch)
                        bar.update(len(batch))
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
        (settings.GALA_DATA_DIR / "secret-key").touch(mode=0o600)
        (settings.GALA_DATA_DIR / "secret-key").write_bytes(archive.read("secret-key"))


def _set_schema(migrations: Migrations) -> None:
    if applied := _applied():
        players = _state(applied).get_model(settings.AUTH_USER_MODEL)._base_manager
        if players.exclude(username__startswith=usernames.BOT).exists():
            raise BadBackup("This database has players already. Restore into a new one.")
        if set(applied) != set(migrations):
            MigrationExecutor(connection).migrate([(app, None) for app in dict(applied)])
    MigrationExecutor(connection).migrate(list(dict(sorted(migrations)).items()))  # each app's last


def _applied() -> Migrations:
    loader = MigrationExecutor(connection).loader
    return sorted(node for node in loader.applied_migrations if node in loader.graph.nodes)


def _state(migrations: Migrations) -> Any:
    return MigrationExecutor(connection).loader.project_state(migrations).apps


def _models(migrations: Migrations) -> list[type[Model]]:
    return [
        model for model in _state(migrations).get_models(include_auto_created=True) if not model._meta.proxy
    ]


def _fields(model: type[Model]) -> dict[str, Field]:
    return {field.attname: field for field in model._meta.concrete_fields}


def _member(model: type[Model]) -> str:
    return f"{model._meta.db_table}.jsonl"


def _text(value: Any) -> str:
    return duration_string(value) if isinstance(value, timedelta) else str(value)


def _batches(rows: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(rows, _BATCH)):
        yield batch


def _insert(cursor: Any, model: type[Model], rows: list[dict[str, Any]]) -> None:
    """Not `bulk_create`, which would set the columns that stamp themselves with the time."""
    fields, quote, database = _fields(model), connection.ops.quote_name, cursor.db
    columns = ", ".join(quote(str(field.column)) for field in fields.values())
    cursor.executemany(
        f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})",
        [
            [field.get_db_prep_save(field.to_python(row[name]), database) for name, field in fields.items()]
            for row in rows
        ],
    )


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every table as of one moment, while the site goes on."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield
