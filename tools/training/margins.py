"""Plays the hard level with other margins against itself with its own, to see which to keep.

Each trial is a list of changes, such as hope=50,doubt=40. The names are those in games/engine/margins.py.
"""

import argparse
from dataclasses import replace

from games.engine import LEVELS
from games.engine.nodes import node_of
from games.rules import RULE_SETS
from tools.benchmarks.bots import Player, match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=RULE_SETS)
    parser.add_argument("trials", nargs="+", metavar="TRIAL")
    parser.add_argument("--openings", type=int, default=100, help="each gives two games")
    parser.add_argument("--seconds", type=float, default=0.02, help="CPU time for a move")
    parser.add_argument("--seed", type=int, default=10_000, help="of the first opening")
    options = parser.parse_args()
    rules, hard = RULE_SETS[options.rules], LEVELS["hard"]
    node_of(rules, rules.start())  # builds the tables outside the clock
    print(hard.margins[rules.id])
    for trial in options.trials:
        changes = {name: int(value) for name, value in (each.split("=") for each in trial.split(","))}
        tried = replace(hard, margins={rules.id: replace(hard.margins[rules.id], **changes)})
        players = Player(trial, options.seconds, tried), Player("hard", options.seconds)
        won, drawn, lost = match(rules, *players, range(options.seed, options.seed + options.openings))
        score = (won + drawn / 2) / (won + drawn + lost)
        print(f"{trial}: won {won}, drew {drawn}, lost {lost}: {score:.1%}", flush=True)


if __name__ == "__main__":
    main()
