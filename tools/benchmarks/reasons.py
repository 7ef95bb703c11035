"""How many of a review's marks come with a concrete reason, in games between the weaker levels."""

import argparse
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

from tqdm import tqdm

from games.engine import LEVELS, choose_move
from games.engine.review.whole_game import review_game
from games.rules import RULE_SETS
from games.rules.replay import Replay

TARGET = 0.8
PAIRINGS = [("easy", "medium"), ("medium", "easy"), ("easy", "easy"), ("medium", "medium")]


def reasons_in_a_game(rules_id, seed):
    rules, dice = RULE_SETS[rules_id], Random(seed)
    levels = [replace(LEVELS[name], seconds=math.inf) for name in PAIRINGS[seed % len(PAIRINGS)]]
    replay = Replay(rules, rules.start())
    while not replay.outcome:
        replay.add(choose_move(replay, levels[len(replay.moves) % 2], dice))
    return [each.reason.code for each in review_game(replay).mistakes]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--rules", nargs="+", default=["murus", "gala"])
    options, shares = parser.parse_args(), []
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor() as pool:
        for rules in options.rules:
            games = tqdm(pool.map(partial(reasons_in_a_game, rules), seeds), rules, len(seeds), disable=None)
            codes = Counter(code for game in games for code in game)
            shares.append(1 - codes[""] / codes.total())
            print(
                f"{rules}: {shares[-1]:.0%} of {codes.total()} marks have a reason: {dict(codes.most_common())}",
                flush=True,
            )
    sys.exit(min(shares) < TARGET)


if __name__ == "__main__":
    main()
