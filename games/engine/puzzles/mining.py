"""Mines puzzles from the computer's games against itself. A seed gives the same puzzles on any machine."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from games.engine import Level, think
from games.engine.gala.values import steps_to_centre
from games.engine.puzzles.finding import POSITIONS_PER_GAME, puzzles_in
from games.engine.puzzles.likeness import is_near_any
from games.engine.puzzles.proof import Proven
from games.engine.puzzles.solver import Allowance
from games.engine.scores import DECISIVE
from games.rules.move import Move
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet

# Neither leaves a piece hanging, but only the stronger looks out for combinations.
STRONGER = Level(depth=2, seconds=math.inf, positions=1_500, forcing_plies=4, noise=20)
WEAKER = Level(depth=2, seconds=math.inf, positions=1_500, forcing_plies=0, noise=60)
MOST_PLIES = 100


@dataclass(frozen=True)
class Batch:
    quotas: Mapping[int, int]  # how many puzzles of each length
    # The engine keeps Gala's kings at home until late. People do not, so in some games they march.
    kings_march: bool = False


SHIPPED = {
    "gala": [Batch({1: 25, 2: 110, 3: 25}), Batch({1: 6, 2: 44, 3: 10}, kings_march=True)],
    "murus": [Batch({1: 30, 2: 120, 3: 130, 4: 60})],
}


def mine(rules: RuleSet, batches: Iterable[Batch], seed: int, games: int) -> Iterator[Proven]:
    """Plays each batch until its quotas are filled, or so many games are used up."""
    kept: list[Position] = []
    for batch in batches:
        yield from _mine_batch(rules, batch, seed, games, kept)


def _mine_batch(
    rules: RuleSet, batch: Batch, seed: int, games: int, kept: list[Position]
) -> Iterator[Proven]:
    missing = Counter(batch.quotas)
    for number in range(games):
        if not missing.total():
            return
        replay = self_play(rules, Random(f"{rules.id} {seed} {number}"), batch.kings_march)
        for puzzle in puzzles_in(replay, set(+missing), Allowance(POSITIONS_PER_GAME)):
            if missing[puzzle.length] and not is_near_any(puzzle.board, kept):
                missing[puzzle.length] -= 1
                kept.append(puzzle.board)
                yield puzzle


def self_play(rules: RuleSet, dice: Random, kings_march: bool = False) -> Replay:
    replay = Replay(rules, rules.start())
    players = dice.sample([STRONGER, WEAKER], 2)
    while not replay.outcome and len(replay.moves) < MOST_PLIES:
        choice = think(replay, players[len(replay.moves) % 2], dice)
        is_calm = not choice.move.takes and abs(choice.score) < DECISIVE
        steps = _safe_king_steps(replay) if kings_march and is_calm else []
        replay.play((dice.choice(steps) if steps else choice.move).text)
    return replay


def _safe_king_steps(replay: Replay) -> list[Move]:
    """Those that lead toward the centre, for a side that can still win there."""
    rules, position = replay.rules, replay.position
    if not rules.can_win(position, position.turn):
        return []
    return [
        move
        for move in replay.legal_moves
        if position.pieces[move.origin] in "Kk"
        and steps_to_centre(move.target) < steps_to_centre(move.origin)
        and not rules.endangered(rules.play(position, move), position.turn)
    ]
