from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from gala_site.operations import backup, last_backup


class Command(BaseCommand):
    help = "Writes the whole site into one new file, while it runs."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Give a new name.")
        try:
            backup.write(file)
        except backup.BadBackup as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        try:
            last_backup.note()
        except OSError as error:
            self.stderr.write(f"The backup is whole, but `gala doctor` will not know of it: {error}")
        self.stdout.write(f"Wrote {file}. It holds the site's secrets, so keep it private.")
