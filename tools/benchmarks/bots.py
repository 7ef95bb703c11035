"""Matches between the levels and against plain UCT, with equal CPU time for each move.

Every opening is a few seeded random moves, and is played twice, with the colours exchanged.
"""

import argparse
import random
import time
from collections import Counter
from dataclasses import dataclass, replace

from games.engine import LEVELS, STEPS, Level, think
from games.engine.nodes import node_of
from games.rules import RULE_SETS
from games.rules.replay import Replay
from games.rules.side import Side
from tools.benchmarks.uct import uct_move

OPENING_PLIES = 4
TARGETS = {"hard:uct": 0.9, "hard:medium": 0.75, "medium:easy": 0.75}


@dataclass
class Player:
    name: str  # a level, a step of My level from 0, "uct" or "random"
    seconds: float
    level: Level | None = None  # instead of the one with that name
    moves: int = 0
    work: int = 0  # positions, or UCT's playouts
    spent: float = 0
    longest: float = 0

    def move(self, replay, dice):
        began = time.process_time()
        if self.name == "uct":
            move, work = uct_move(replay, dice, lambda: time.process_time() < began + self.seconds)
        elif self.name == "random":
            move, work = dice.choice(replay.legal_moves), 0
        else:
            level = self.level or LEVELS.get(self.name) or STEPS[int(self.name)]
            level = replace(level, seconds=min(level.seconds, self.seconds))
            choice = think(replay, level, dice, time.process_time)
            move, work = choice.move, choice.positions
        spent = time.process_time() - began
        self.moves, self.work, self.spent = self.moves + 1, self.work + work, self.spent + spent
        self.longest = max(self.longest, spent)
        return move

    def __str__(self):
        unit = "playouts" if self.name == "uct" else "positions"
        return (
            f"{self.name:8}{self.work / self.spent:9,.0f} {unit + '/s':12}"
            f"{self.spent / self.moves:7.3f} s a move, at most {self.longest:.3f}"
        )


def opening(rules, seed):
    dice, replay = random.Random(seed), Replay(rules, rules.start())
    for _ in range(OPENING_PLIES):
        replay.play(str(dice.choice(replay.legal_moves)))
    return replay


def match(rules, first, second, seeds):
    """How often the first player won, drew and lost."""
    results = Counter()
    for seed in seeds:
        for side in Side:
            replay, dice = opening(rules, seed), random.Random(f"{seed} {side}")
            while not replay.outcome:
                replay.play(str((first if replay.position.turn is side else second).move(replay, dice)))
            results[replay.outcome.winner and replay.outcome.winner is side] += 1
    return results[True], results[None], results[False]


def arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=["gala", "murus"])
    parser.add_argument(
        "--pairings",
        nargs="+",
        default=list(TARGETS),
        help="such as easy:random, or 3:2 for two steps of My level",
    )
    parser.add_argument("--openings", type=int, default=20, help="each gives two games")
    parser.add_argument("--seconds", type=float, default=0.1, help="CPU time for a move")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    return parser.parse_args()


def main():
    options = arguments()
    seeds = range(options.seed, options.seed + options.openings)
    print(f"{2 * len(seeds)} games a pairing, at most {options.seconds} s of CPU time a move")
    print(f"{'rules':18}{'pairing':14}{'won':>5}{'drawn':>6}{'lost':>5}{'score':>8}{'target':>8}")
    speeds, missed = [], False
    for rules in map(RULE_SETS.get, options.rules):
        node_of(rules, rules.start())  # builds the tables outside the clock
        players = {}
        for pairing in options.pairings:
            pair = [players.setdefault(name, Player(name, options.seconds)) for name in pairing.split(":")]
            won, drawn, lost = match(rules, *pair, seeds)
            score, target = (won + drawn / 2) / (won + drawn + lost), TARGETS.get(pairing, 0)
            missed |= score < target
            goal = f"{target:8.0%}" if target else ""
            print(f"{rules.id:18}{pairing:14}{won:5}{drawn:6}{lost:5}{score:8.1%}{goal}", flush=True)
        speeds += [f"{rules.id:18}{player}" for player in players.values() if player.work]
    print("", *speeds, sep="\n")
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
