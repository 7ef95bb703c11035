"""`gala importmembers`: invites the people on a list."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.core.refusal import Refusal
from games.members import importing, reading
from games.members.importing import Outcome
from games.players.management.schema import migrate_quietly


class Command(BaseCommand):
    help = (
        "Invites the people in a CSV file with the columns email, name and, if wanted, username and language."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard input")
        parser.add_argument("--dry-run", action="store_true", help="say what would happen, and invite nobody")
        parser.add_argument(
            "--language",
            choices=list(dict(settings.LANGUAGES)),
            default=settings.LANGUAGE_CODE,
            help="of the invitation, for rows that name none",
        )
        parser.add_argument(
            "--again", action="store_true", help="also invite people who have left, or were withdrawn"
        )

    def handle(
        self, *args: Any, file: str, dry_run: bool, language: str, again: bool, **options: Any
    ) -> None:
        try:
            text = _text_of(file)
            migrate_quietly()
            verdicts = (
                importing.preview(text, again=again)
                if dry_run
                else importing.import_members(text, language, timezone.now(), again=again)
            )
        except Refusal as refusal:
            raise CommandError(f"{file}: {refusal}") from None
        for each in verdicts:
            row = each.row
            who = " ".join(filter(None, [row.name, f"<{row.email}>" * bool(row.email), row.username]))
            self.stdout.write(f"row {row.number}: {each.outcome}: {who}. {each.reason}".rstrip())
        counts = importing.counts(verdicts)
        new, invalid = counts[Outcome.NEW], counts[Outcome.INVALID]
        done = f"{new} would be invited" if dry_run else f"{new} invited"
        self.stdout.write(f"{done}, {len(verdicts) - new - invalid} skipped, {invalid} invalid.")
        if new and not dry_run:
            self.stdout.write("The mails go out while the site runs.")


def _text_of(file: str) -> str:
    if file == "-":
        return reading.text_of(sys.stdin.buffer)
    try:
        with Path(file).open("rb") as opened:
            return reading.text_of(opened)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
