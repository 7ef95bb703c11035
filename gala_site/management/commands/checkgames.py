"""`gala checkgames`: replays every stored game, and names those that differ from their moves."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from gala_site.operations.progress import progress
from games.core.sweeps import BATCH, locked
from games.links.copies.game import audit as copies
from games.play.arbitration.audit import find_mismatch
from games.play.models import Game, PlayedMove


class Command(BaseCommand):
    help = (
        "Replays every stored game, and names those that are not what their moves give. It changes nothing."
    )
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        faulty, last = 0, ""
        with progress("games", Game.objects.count()) as bar:
            while games := list(Game.objects.filter(pk__gt=last).order_by("pk")[:BATCH]):
                for suspect, _ in _faults(games):
                    # Check again under the game's lock, since a move may have come between reading the game
                    # and its moves.
                    with transaction.atomic():
                        for game, fault in _faults(list(locked(Game.objects.filter(pk=suspect.pk)))):
                            self.stdout.write(f"{game.pk}: {fault}")
                            faulty += 1
                last = games[-1].pk
                bar.update(len(games))
        if faulty:
            raise CommandError(f"Games that do not replay: {faulty}.")
        self.stdout.write(f"Every game replays ({bar.n}).")


def _faults(games: list[Game]) -> Iterator[tuple[Game, str]]:
    moves = defaultdict(list)
    for game_id, ply, text, position in PlayedMove.objects.filter(game__in=games).values_list(
        "game", "ply", "text", "position"
    ):
        moves[game_id].append((ply, text, position))
    for game in games:
        if fault := find_mismatch(game, moves[game.pk]) or (game.linked_side and copies.find_mismatch(game)):
            yield game, fault
