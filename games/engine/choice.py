"""Iterative deepening over the legal moves of a game, until the level's budget is spent."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from games.engine.budget import Budget, Clock, Exhausted
from games.engine.levels import LEVELS, Level
from games.engine.margins import Margins
from games.engine.node import Node
from games.engine.nodes import node_of, simple_node_of
from games.engine.overlooking import Attention, OverlookingNode
from games.engine.scores import DECISIVE, INFINITE, WIN, delayed
from games.engine.search import SELECTIVE_DEPTH, Search
from games.rules import Board, house
from games.rules.move import Move
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    score: int
    depth: int  # the depth of the last search that was finished
    positions: int


@dataclass(slots=True)
class _Candidate:
    move: Move
    node: Node
    quiet_plies: int
    luck: int
    score: int = 0

    def search(self, search: Search, depth: int, alpha: int = -INFINITE, beta: int = INFINITE) -> int:
        window = self.luck - beta, self.luck - alpha
        return self.luck - search.score(self.node, depth - 1, *window, 1, self.quiet_plies)

    def beats(self, score: int, search: Search, depth: int) -> bool:
        return self.search(search, depth, score, score + 1) > score

    def score_above(self, best: int, search: Search, depth: int, late: bool) -> int | None:
        """The move's score, if it is better than the best so far."""
        unpromising = late and depth > SELECTIVE_DEPTH and not self.move.takes
        if unpromising and not self.beats(best - search.margins.close_second, search, depth - 1):
            return None
        if not self.beats(best, search, depth):
            return None
        score = self.search(search, depth, best)
        return score if score > best else None

    def choice(self, depth: int, budget: Budget) -> Choice:
        return Choice(self.move, self.score - self.luck, depth, budget.positions)


def best_move(board: Board, seconds: float = 1.0) -> Move:
    """The move of the strongest level, after thinking for at most about that long."""
    if not seconds > 0:
        raise ValueError("seconds must be above 0.")
    level = replace(LEVELS["hard"], seconds=seconds, positions=sys.maxsize, noise=0)
    return choose_move(board.replay, level, Random(0))


def choose_move(replay: Replay, level: Level, dice: Random) -> Move:
    return think(replay, level, dice).move


def think(
    replay: Replay,
    level: Level,
    dice: Random,
    clock: Clock = time.monotonic,
    report: Callable[[Choice], None] | None = None,
    *,
    without: Move | None = None,
) -> Choice:
    """`report` is given the choice so far, after each depth. `without` is a move that is not to be chosen."""
    if replay.outcome:
        raise ValueError("The game is over.")
    budget = Budget(level, clock)
    drawn, margins = _drawn_positions(replay, level), level.margins.get(replay.rules.id, Margins())
    candidates = [each for each in _candidates(replay, level, dice) if each.move != without]
    if level.oversight:
        candidates = _noticed(candidates, Attention(level.oversight, dice))
    deepest, finished = level.depth, 0
    with suppress(Exhausted):
        if dice.random() < level.carelessness:
            candidates, deepest = _without_blunders(candidates, Search(budget, 0, margins, drawn)), 1
        search = Search(budget, level.forcing_plies, margins, drawn)
        for depth in range(1, deepest + 1):
            _bring_best_to_front(candidates, search, depth)
            finished = depth
            if report:
                report(candidates[0].choice(finished, budget))
            if len(candidates) == 1 or abs(candidates[0].score - candidates[0].luck) >= delayed(WIN, depth):
                break
    return candidates[0].choice(finished, budget)


def _node(level: Level, rules: RuleSet, position: Position) -> Node:
    return node_of(rules, position) if level.trained else simple_node_of(rules, position)


def _candidates(replay: Replay, level: Level, dice: Random) -> list[_Candidate]:
    """The moves to choose from.

    They come from the rules, so that a bug in a node cannot make the choice illegal.
    """
    rules, position = replay.rules, replay.position
    candidates = [
        _Candidate(
            move,
            _node(level, rules, position.after(rules.changes(position, move))),
            house.quiet_plies_after(replay.quiet_plies, move),
            dice.randint(0, level.noise),
        )
        for move in replay.legal_moves
    ]
    # This order decides if the budget ends before the first search does.
    return sorted(candidates, key=lambda each: (each.node.verdict() or each.node.estimate()) - each.luck)


def _noticed(candidates: list[_Candidate], attention: Attention) -> list[_Candidate]:
    noticed = attention.among([each.move for each in candidates])
    return [
        replace(each, node=OverlookingNode(each.node, attention))
        for each in candidates
        if each.move in noticed
    ]


def _drawn_positions(replay: Replay, level: Level) -> set[Hashable]:
    """The positions that would draw by occurring once more."""
    return {
        _node(level, replay.rules, position).key
        for position, occurrences in Counter(replay.positions).items()
        if occurrences >= house.REPETITIONS - 1
    }


def _without_blunders(candidates: list[_Candidate], search: Search) -> list[_Candidate]:
    """Leaves out moves that lose to the next reply, which even a careless player would see."""
    scores = [(each, each.search(search, 2)) for each in candidates]
    winning = [each for each, score in scores if score > DECISIVE]
    return winning or [each for each, score in scores if score > -DECISIVE] or candidates


def _bring_best_to_front(candidates: list[_Candidate], search: Search, depth: int) -> None:
    """Moves each new best candidate to the front at once, so that an unfinished search still counts."""
    earlier = candidates[0].score - candidates[0].luck
    best = candidates[0].score = candidates[0].search(search, depth)
    for index, candidate in enumerate(candidates[1:], start=1):
        try:
            score = candidate.score_above(best, search, depth, late=index >= search.margins.full_steps)
        except Exhausted:
            # The moves so far have just turned out to lose, but this one may still hold.
            if best < -DECISIVE < earlier:
                candidate.score = earlier + candidate.luck
                candidates.insert(0, candidates.pop(index))
            raise
        if score is not None:
            best = candidate.score = score
            candidates.insert(0, candidates.pop(index))
