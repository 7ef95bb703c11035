"""Lists `gala engine` in `gala help`. The script itself starts the engine without loading Django."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.engine.ugi import program


class Command(BaseCommand):
    help = program.DESCRIPTION
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        program.add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        program.run(options["rules"])
