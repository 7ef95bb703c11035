"""Has a release write its folder under releases/: `python tests/upgrade/record.py CHECKOUT NAME`."""

import argparse
import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).resolve().parent


def record(checkout, folder, scratch):
    data = scratch / "data"
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONDONTWRITEBYTECODE": "1",
        "GALA_DATA_DIR": str(data),
        "GALA_MAIL_ADDRESS": "play@gala.test",
        "GALA_WEBHOOKS_ALLOW_PRIVATE": "true",
    }

    def gala(*arguments):
        command = [sys.executable, checkout / "manage.py", *arguments]
        subprocess.run(command, env=environment, cwd=scratch, check=True)

    def call(script, *paths):
        code = f"import runpy; runpy.run_path({str(script)!r})[{script.stem!r}](*{list(map(str, paths))})"
        gala("shell", "-v0", "-c", code)

    gala("migrate", "-v0")
    call(folder / "fill.py", folder / "facts.json")
    gala("backup", scratch / "backup.zip")
    shutil.copyfile(scratch / "backup.zip", folder / "backup.zip")
    with closing(sqlite3.connect(data / "gala.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    with zipfile.ZipFile(folder / "data.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path in (data / "gala.sqlite3", data / "secret-key", *sorted(data.glob("queue/messages/*"))):
            archive.write(path, path.relative_to(data))
    # Last, because reading the API changes rows: it numbers events and stamps tokens.
    call(HERE / "describe.py", folder / "facts.json", scratch / "description.json")
    description = json.loads((scratch / "description.json").read_text())
    _compress(json.dumps(description, indent=1).encode(), folder / "description.json.gz")
    _compress((checkout / "docs/openapi.yaml").read_bytes(), folder / "openapi.yaml.gz")


def _compress(content, path):
    path.write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of the release")
    parser.add_argument("name", help="the folder under releases/, which holds the release's fill.py")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        record(options.checkout.resolve(), HERE / "releases" / options.name, Path(temporary))
