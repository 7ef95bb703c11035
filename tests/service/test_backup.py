import json
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from gala_site.operations import whole_files
from tests.support.service import Service

FILL = """
from django.conf import settings
from django.test import Client
from games.club.models import Logo
from games.play.events import dispatch_due
from django.utils import timezone
from tests.support.people import Person
from tests.support.refusals import assert_all_were_read
from tests.support.club.veteran import use_everything
settings.ALLOWED_HOSTS.append("testserver")
settings.GALA_AUTOMATIC_BACKUPS = False
ann, bob = Person("ann"), Person("bob")
game = use_everything(ann, bob)
ann.api.post(f"/games/{game}/chat", text="Hyvää päivää 🎲 \\\\ ' %s")
ann.api.put("/me/vacation", days=2)
ann.api.put(f"/games/{game}/note", text="A note")
ann.api.request("POST", "/challenges", {"rules": "gala", "opponent": "bot-easy"}, headers={"Idempotency-Key": "1"})
ann.api.post("/players/bob/report", text="A report")
ann.api.put("/blocks/bob")
ann.browser.post("/settings/apps", {"name": "app", "redirect_uris": "https://app.example/"})
Logo.objects.create(png=b"PNG" + bytes(range(256)))
dispatch_due(timezone.now())
assert_all_were_read()
"""
EVERYTHING = """
from django.apps import apps
from django.conf import settings
import json
rows = {m._meta.label: list(m._base_manager.order_by("pk").values()) for m in apps.get_models()}
print(json.dumps([settings.SECRET_KEY, rows], default=str, sort_keys=True))
"""


def site(folder, **settings):
    folder.mkdir()
    return Service(folder, **settings)


def succeeds(service, *arguments):
    done = service.run(*arguments, text=True)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    service = site(tmp_path_factory.mktemp("backup") / "original").skip_migrations()
    service.python(FILL)
    service.backup = service.folder / "site.zip"
    assert "100%" in succeeds(service, "backup", service.backup).stderr
    return service


def test_from_sqlite_to_postgresql_and_back_nothing_changes(original, postgres, tmp_path):
    expected, backup = original.python(EVERYTHING), original.backup
    assert all(text in expected for text in ("Hyv", "Cup", "A note", "A report", "b'PNG", "receiver.invalid"))
    assert backup.stat().st_mode & 0o077 == 0
    moved, back = site(tmp_path / "moved", DATABASE_URL=postgres.new_database()), site(tmp_path / "back")
    back.skip_migrations()  # one that has been started, but has no players, will do too
    for service in (moved, back):
        succeeds(service, "restore", backup)
        assert service.python(EVERYTHING) == expected
        succeeds(service, "backup", backup := service.folder / "again.zip")
    succeeds(moved, "createplayer", "eve", "eve@example.org")  # ids go on after the restored ones
    assert "Every game replays (4)" in succeeds(moved, "checkgames").stdout


def test_a_backup_holds_every_table_of_the_database(original):
    tables = original.python(
        "from django.db import connection; print(*connection.introspection.table_names())"
    )
    with zipfile.ZipFile(original.backup) as archive:
        held = json.loads(archive.read("manifest.json"))["rows"]
    assert set(held) == set(tables.split()) - {"django_migrations"}  # the manifest names those


KILLED = """
import os, signal
from pathlib import Path
from gala_site.operations import backup, whole_files
{victim} = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
backup.{call}(Path("{path}"))
"""


def kill_during(service, call, path, victim):
    script = KILLED.format(call=call, path=path, victim=victim)
    assert service.run("shell", "-v0", "-c", script).returncode == -9


@pytest.mark.parametrize("victim", ["whole_files._sync", "backup.migrate_quietly"])
def test_a_restore_that_is_killed_before_or_after_its_commit_is_run_again(original, tmp_path, victim):
    service = site(tmp_path / "site")
    kill_during(service, "restore", original.backup, victim)
    key = lambda each: (each.folder / "data/secret-key").read_text()
    assert key(service) == key(original)
    succeeds(service, "restore", original.backup)
    assert service.python(EVERYTHING) == original.python(EVERYTHING)


def test_a_backup_deletes_the_draft_of_a_killed_one_but_not_of_a_running_one(original, tmp_path):
    kill_during(original, "write", tmp_path / "killed.zip", "backup._batches")
    assert len(list(tmp_path.iterdir())) == 1
    with whole_files.writing(tmp_path / "running.zip"):
        succeeds(original, "backup", tmp_path / "next.zip")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["next.zip", "running.zip"]


def rewritten(backup, path, change):
    with zipfile.ZipFile(backup) as old, zipfile.ZipFile(path, "w") as new:
        manifest = json.loads(old.read("manifest.json"))
        manifest["migrations"] = change(manifest["migrations"])
        for name in old.namelist():
            new.writestr(name, json.dumps(manifest) if name == "manifest.json" else old.read(name))
    return path


def test_a_backup_from_before_a_migration_is_migrated(original, tmp_path):
    older = rewritten(
        original.backup,
        tmp_path / "older.zip",
        lambda names: [each for each in names if each[0] != "moderation"],
    )
    service = site(tmp_path / "site")
    succeeds(service, "restore", older)
    assert (
        service.python(
            "from games.desk.moderation.models import *; print(Report.objects.count(), Player.objects.count())"
        )
        == "0 7\n"
    )


def test_what_would_lose_data_or_cannot_be_read_is_refused(original, tmp_path):
    newer = rewritten(original.backup, tmp_path / "newer.zip", lambda names: [*names, ["play", "9999_later"]])
    (tmp_path / "cut.zip").write_bytes(original.backup.read_bytes()[:-200])
    for arguments, cause in (
        (["backup", original.backup], "exists already"),
        (["restore", original.backup], "has players already"),
        (["restore", newer], "newer version"),
        (["restore", tmp_path / "cut.zip"], "damaged"),
    ):
        done = original.run(*arguments, text=True)
        assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (1, True, False)


def copy_of(original, tmp_path):
    service = site(tmp_path / "site")
    shutil.copytree(original.folder / "data", service.folder / "data")
    return service, service.folder / "data/backups"


def test_the_worker_makes_a_nightly_backup_or_learns_why_it_cannot(original, tmp_path):
    service, kept = copy_of(original, tmp_path)
    night = "from gala_site.operations.nightly_backup import *; start_if_due(); print(fault())"
    kept.touch()
    assert f"failed. Cannot write to {kept}: File exists." in service.python(night)
    kept.unlink(), (service.folder / "data/last-nightly-backup").unlink()
    assert service.python(night) == "\n"
    [made] = kept.iterdir()
    assert (made.name.endswith("-nightly.zip"), made.stat().st_mode & 0o077) == (True, 0)


def test_nothing_is_migrated_without_a_backup_and_two_processes_make_one(original, tmp_path):
    service, kept = copy_of(original, tmp_path)
    service.environment["GALA_AUTOMATIC_BACKUPS"] = "false"
    succeeds(service, "migrate", "idempotency", "zero")
    del service.environment["GALA_AUTOMATIC_BACKUPS"]
    kept.touch()
    refused = service.run("createplayer", "eve", "eve@example.org", text=True)
    assert (refused.returncode, "Nothing was migrated" in refused.stderr) == (1, True)
    kept.unlink()
    with ThreadPoolExecutor() as pool:
        outputs = list(pool.map(lambda _: succeeds(service, "migrate").stdout, range(2)))
    assert sorted("Wrote a backup" in output for output in outputs) == [False, True]
    [made] = kept.iterdir()
    with zipfile.ZipFile(made) as archive:
        assert "idempotency" not in dict(json.loads(archive.read("manifest.json"))["migrations"])


def test_a_database_in_sql_ascii_is_refused_by_name(postgres, tmp_path):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE ascii ENCODING 'SQL_ASCII' TEMPLATE template0")
    service = Service(tmp_path, DATABASE_URL=postgres.url("ascii"))
    done = service.run("serve", "--port", str(service.port), text=True)
    assert (done.returncode, "SQL_ASCII" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
