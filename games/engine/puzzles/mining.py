"""Mines puzzles from the computer's games against itself. A seed gives the same puzzles on any machine."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from games.engine import Level, think
from games.engine.puzzles.finding import POSITIONS_PER_GAME, puzzles_in
from games.engine.puzzles.likeness import is_near_any
from games.engine.puzzles.proof import Proven
from games.engine.puzzles.solver import Allowance
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet

# Neither leaves a piece hanging, but only the stronger looks out for combinations.
STRONGER = Level(depth=2, seconds=math.inf, positions=1_500, forcing_plies=4, noise=20)
WEAKER = Level(depth=2, seconds=math.inf, positions=1_500, forcing_plies=0, noise=60)
MOST_PLIES = 100

# How many puzzles of each length ship with the package.
QUOTAS = {"gala": {1: 25, 2: 110, 3: 25}, "murus": {1: 30, 2: 120, 3: 130, 4: 60}}


def mine(rules: RuleSet, quotas: Mapping[int, int], seed: int, games: int) -> Iterator[Proven]:
    """Plays until the quota of each length is filled, or the games are used up."""
    missing = Counter(quotas)
    kept: list[Position] = []
    for number in range(games):
        if not missing.total():
            return
        replay = self_play(rules, Random(f"{rules.id} {seed} {number}"))
        for puzzle in puzzles_in(replay, set(+missing), Allowance(POSITIONS_PER_GAME)):
            if missing[puzzle.length] and not is_near_any(puzzle.board, kept):
                missing[puzzle.length] -= 1
                kept.append(puzzle.board)
                yield puzzle


def self_play(rules: RuleSet, dice: Random) -> Replay:
    replay = Replay(rules, rules.start())
    players = dice.sample([STRONGER, WEAKER], 2)
    while not replay.outcome and len(replay.moves) < MOST_PLIES:
        replay.play(think(replay, players[len(replay.moves) % 2], dice).move.text)
    return replay
