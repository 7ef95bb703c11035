from django.core.management import CommandError, call_command
from django.db import OperationalError


def migrate_quietly() -> None:
    """For commands that may be the first ever run."""
    try:
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"The database does not answer; check DATABASE_URL. ({error})") from None
