"""Empty databases with today's schema. Migrating takes many seconds, so it is done once, and then copied."""

import fcntl
import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def data_folder():
    """With an SQLite database."""
    return _cached("sqlite", _migrate)


def postgres_dump(server, pg_dump):
    def make(draft):
        url = server.new_database()
        _migrate(draft, DATABASE_URL=url)
        subprocess.run([pg_dump, "--file", draft / "dump.sql", url], check=True)

    return _cached("postgres", make) / "dump.sql"


def _migrate(folder, **settings):
    environment = os.environ | {"GALA_DATA_DIR": str(folder)} | settings
    subprocess.run(
        [sys.executable, ROOT / "manage.py", "migrate", "-v0"], cwd=folder, env=environment, check=True
    )


def _cached(kind, make):
    """It is made afresh whenever a migration, a pinned library or the computer's accounts have changed."""
    sources = [ROOT / "requirements.txt", ROOT / "games/play/bots/roster.py"]
    sources += sorted(ROOT.glob("games/**/migrations/*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = ROOT / ".migrated_cache" / f"{kind}-{digest}"
    folder.parent.mkdir(exist_ok=True)
    with (folder.parent / f"{kind}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            draft = Path(tempfile.mkdtemp(dir=folder.parent))
            make(draft)
            draft.rename(folder)
    return folder
