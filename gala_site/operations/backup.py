"""One file that holds a whole site, and opens in either database.

It is a zip of a manifest, the secret key and a file of JSON lines for each table. The manifest names the
migrations that the rows fit, so a later version loads them into that schema and then migrates.
"""

import hashlib
import io
import json
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Max, Model
from django.utils.duration import duration_string

from gala_site.operations import whole_files
from gala_site.operations.progress import progress
from games.club.players.management.schema import migrate_quietly
from games.play.bots import roster

FORMAT = 1
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError)  # what reading a bad file raises

_BATCH = 2000
_SKIPPED_IDS = 1_000_000

Migrations = list[tuple[str, str]]


class BadBackup(Exception):
    pass


def write(path: Path, *, quiet: bool = False) -> None:
    """Writes a backup. The file appears only once it has been read back, and only its owner can read it."""
    with whole_files.writing(path) as draft:
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive, _snapshot():
            _dump(archive, quiet)
        draft.flush()
        _read_back(draft)


def migrations_in(path: Path) -> Migrations:
    try:
        with zipfile.ZipFile(path) as archive:
            return [(app, name) for app, name in json.loads(archive.read("manifest.json"))["migrations"]]
    except (OSError, *DAMAGE):
        raise BadBackup(f"{path} cannot be read.") from None


def has_players() -> bool:
    """Whether there is anything to lose, in whatever schema the database has."""
    return bool(_players())


def _dump(archive: zipfile.ZipFile, quiet: bool) -> None:
    """Reads through the models of the applied migrations, since the code may be newer than the database."""
    applied = _applied()
    if not applied:
        raise BadBackup("This database is empty. Check GALA_DATA_DIR and DATABASE_URL.")
    if unknown := sorted(set(MigrationRecorder(connection).applied_migrations()) - set(applied)):
        raise BadBackup(
            f"A newer version of Gala has migrated this database ({'.'.join(unknown[-1])}), "
            "so this version would leave data out."
        )
    models = _models(applied)
    counts = {model._meta.db_table: model._base_manager.count() for model in models}
    archive.writestr("manifest.json", json.dumps({"format": FORMAT, "migrations": applied, "rows": counts}))
    archive.writestr("secret-key", settings.SECRET_KEY)
    with progress("rows", sum(counts.values()), quiet=quiet) as bar:
        for model in models:
            with archive.open(_member(model), "w", force_zip64=True) as lines:
                for batch in _batches(model._base_manager.values(*_fields(model)).iterator(_BATCH)):
                    lines.write("".join(json.dumps(row, default=_text) + "\n" for row in batch).encode())
                    bar.update(len(batch))


def _read_back(file: IO[bytes]) -> None:
    """Parses every row, and counts them. Reading a member of a zip to its end also checks its checksum."""
    try:
        with zipfile.ZipFile(file) as archive:
            archive.read("secret-key")
            for table, expected in json.loads(archive.read("manifest.json"))["rows"].items():
                with archive.open(f"{table}.jsonl") as lines:
                    found = sum(1 for _row in _rows(lines))
                if found != expected:
                    raise ValueError(f"{table} has {found} rows instead of {expected}")
    except DAMAGE as error:
        raise BadBackup(f"The backup did not read back whole, and was thrown away: {error}.") from None


def _rows(lines: IO[bytes]) -> Iterator[dict[str, Any]]:
    return map(json.loads, io.BufferedReader(lines))  # type: ignore[type-var]


def restore(path: Path) -> None:
    """Restores a backup into a database without players. If it is cut short, running it again finishes it."""
    with zipfile.ZipFile(path) as archive:
        manifest = json.loads(archive.read("manifest.json"))
        migrations: Migrations = [(app, name) for app, name in manifest["migrations"]]
        known = MigrationExecutor(connection).loader.graph.nodes
        if manifest["format"] > FORMAT or set(migrations) - set(known):
            raise BadBackup("A newer version of Gala made this backup. Upgrade first.")
        mark = settings.GALA_DATA_DIR / "unfinished-restore"
        if not (players := _players()):
            _set_schema(migrations)
            with transaction.atomic():
                _load(archive, _models(migrations), sum(manifest["rows"].values()))
                # The key is saved before the commit, so that the rows never exist without it.
                _keep(settings.GALA_DATA_DIR / "secret-key", archive.read("secret-key"))
                _keep(mark, _fingerprint(archive, _players()))
        elif not (mark.exists() and mark.read_bytes() == _fingerprint(archive, players)):
            raise BadBackup("This database has players already. Restore into a new one.")
        settings.SECRET_KEY = archive.read(
            "secret-key"
        ).decode()  # a migration may rewrite what it has signed
    migrate_quietly(skip_backup=True)
    _skip_ids(_models(_applied()))
    mark.unlink()


def _load(archive: zipfile.ZipFile, models: list[type[Model]], rows: int) -> None:
    with connection.cursor() as cursor, progress("rows", rows) as bar:
        for statement in connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            with archive.open(_member(model)) as lines:
                for batch in _batches(_rows(lines)):
                    _insert(cursor, model, batch)
                    bar.update(len(batch))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
    # Check now, so that a damaged backup fails before the old key is replaced.
    connection.check_constraints()


@transaction.atomic
def _skip_ids(models: list[type[Model]]) -> None:
    """New rows get ids far above the restored ones.

    The old site also gave out ids of rows that were deleted, or made after the backup. Links in mail and
    open pages still name those, and must not come to mean other rows. The ORM cannot set a counter.
    """
    with connection.cursor() as cursor:
        for model in models:
            if field := model._meta.auto_field:
                table = model._meta.db_table
                last = model._base_manager.aggregate(last=Max("pk", default=0))["last"] + _SKIPPED_IDS
                if connection.vendor == "sqlite":
                    cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                    cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
                else:
                    sequence = "pg_get_serial_sequence(%s, %s)"
                    cursor.execute(f"SELECT setval({sequence}, %s)", [table, field.column, last])


def _keep(path: Path, content: bytes) -> None:
    try:
        with whole_files.writing(path, replace=True) as draft:
            draft.write(content)
    except OSError as error:
        raise BadBackup(f"Cannot write {path}: {error.strerror}.") from None


def _fingerprint(archive: zipfile.ZipFile, players: list[tuple[int, datetime]]) -> bytes:
    """A value that identifies the restoring of this backup into this database."""
    database = [str(connection.settings_dict[name]) for name in ("HOST", "PORT", "NAME")]
    return hashlib.sha256(
        repr(([each.CRC for each in archive.infolist()], database, players)).encode()
    ).digest()


def _players() -> list[tuple[int, datetime]]:
    if not any(app == "players" for app, _name in _applied()):
        return []
    players = _state(_applied()).get_model(settings.AUTH_USER_MODEL)._base_manager
    # By name, since the schema may be older than `Player.kind`.
    return sorted(players.exclude(username__in=roster.NAMES.values()).values_list("pk", "date_joined"))


def _set_schema(migrations: Migrations) -> None:
    if (applied := _applied()) and set(applied) != set(migrations):
        MigrationExecutor(connection).migrate([(app, None) for app in dict(applied)])
    # The last migration of each app.
    MigrationExecutor(connection).migrate(list(dict(sorted(migrations)).items()))


def _applied() -> Migrations:
    loader = MigrationExecutor(connection).loader
    return sorted(node for node in loader.applied_migrations if node in loader.graph.nodes)


def _state(migrations: Migrations) -> Any:
    return MigrationExecutor(connection).loader.project_state(migrations).apps


def _models(migrations: Migrations) -> list[type[Model]]:
    """One for each table. Halfway through an upgrade that moves a model, two apps have it."""
    models = _state(migrations).get_models(include_auto_created=True)
    return list({model._meta.db_table: model for model in models if not model._meta.proxy}.values())


def _fields(model: type[Model]) -> dict[str, Field]:
    return {field.attname: field for field in model._meta.concrete_fields if not field.generated}


def _member(model: type[Model]) -> str:
    return f"{model._meta.db_table}.jsonl"


def _text(value: Any) -> str:
    if isinstance(value, bytes):
        return b64encode(value).decode()  # as a binary field's `to_python` reads it
    return duration_string(value) if isinstance(value, timedelta) else str(value)


def _batches(rows: Iterator[Any]) -> Iterator[list[Any]]:
    while batch := list(islice(rows, _BATCH)):
        yield batch


def _insert(cursor: Any, model: type[Model], rows: list[dict[str, Any]]) -> None:
    """Inserts the rows as they are. `bulk_create` would overwrite the `auto_now` columns."""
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
    """Reads every table as of one moment, while the site keeps running."""
    connection.ensure_connection()
    mode = getattr(connection, "transaction_mode", None)
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            if connection.vendor == "postgresql":
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    finally:
        # A web process goes on to use this connection, where immediate transactions stand in for locks.
        if connection.vendor == "sqlite":
            connection.transaction_mode = mode  # type: ignore[attr-defined]
