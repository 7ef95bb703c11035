from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine.puzzles import collection, finding, mining
from games.engine.puzzles.proof import holds
from games.engine.puzzles.solver import Allowance
from games.rules import RULE_SETS


class Command(BaseCommand):
    help = "Prints proven puzzles from the computer's games against itself. It needs no database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("rules", choices=list(mining.SHIPPED))
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--games", type=int, default=2000, help="play at most so many in each batch")
        parser.add_argument("--check", action="store_true", help="prove the shipped puzzles again instead")

    def handle(self, *args: Any, rules: str, seed: int, games: int, check: bool, **options: Any) -> None:
        if check:
            self._check(rules)
            return
        for puzzle in mining.mine(RULE_SETS[rules], mining.SHIPPED[rules], seed, games):
            self.stdout.write(collection.line_of(puzzle))
            self.stdout.flush()

    def _check(self, rules: str) -> None:
        puzzles = collection.shipped(rules)
        for puzzle in puzzles:
            # A proof by itself cannot draw on what was learnt about the other positions of its game.
            if not holds(puzzle, Allowance(10 * finding.POSITIONS_PER_GAME)):
                raise CommandError(f"This puzzle does not hold: {puzzle.position}")
        self.stdout.write(f"All {len(puzzles)} puzzles hold.")
