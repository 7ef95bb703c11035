"""Whether the hard level wins its won games of Gala, against itself and within the house rules.

Each position comes from a game between the weaker levels, as soon as one side has both kings and is several
pieces ahead.
"""

import argparse
import random
from collections import Counter

from games.rules import RULE_SETS
from games.rules.replay import Replay
from games.rules.side import Side
from tools.benchmarks.bots import Player, opening

LEAD = 5  # pieces
MOST_PIECES = 22


def leader_in(position):
    counts = {side: sum(map(side.owns, position.pieces)) for side in Side}
    for side in Side:
        is_ahead = counts[side] >= counts[side.other] + LEAD and position.pieces.count(side.piece("K")) == 2
        if is_ahead and sum(counts.values()) <= MOST_PIECES:
            return side
    return None


def won_endings(rules, seed):
    while True:
        seed += 1
        replay, dice, players = (
            opening(rules, seed),
            random.Random(seed),
            [Player("medium", 1), Player("easy", 1)],
        )
        dice.shuffle(players)
        while not replay.outcome:
            if replay.position.turn is leader_in(replay.position):
                yield replay.position
                break
            replay.add(players[len(replay.moves) % 2].move(replay, dice))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=["gala", "gala-holy-centre"], default="gala")
    parser.add_argument("--endings", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=0.1, help="CPU time for a move")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rules, hard, results = RULE_SETS[options.rules], Player("hard", options.seconds), Counter()
    for _, position in zip(range(options.endings), won_endings(rules, options.seed), strict=False):
        replay, dice = Replay(rules, position), random.Random(options.seed)
        while not replay.outcome:
            replay.add(hard.move(replay, dice))
        result = "won" if replay.outcome.winner is position.turn else replay.outcome.reason
        results[result] += 1
        print(f"{position}: {result} after {len(replay.moves)} plies", flush=True)
    print(", ".join(f"{result}: {count}" for result, count in results.most_common()))


if __name__ == "__main__":
    main()
