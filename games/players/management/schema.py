from django.core.management import call_command


def migrate_quietly() -> None:
    """For commands that may be the first ever run."""
    call_command("migrate", interactive=False, verbosity=0)
