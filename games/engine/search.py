"""Alpha-beta search, as principal variation search, under the house rules."""

from collections.abc import Hashable, Sequence

from games.engine.budget import Budget
from games.engine.node import FORCING, Node, Step
from games.engine.ordering import Ordering
from games.engine.scores import DECISIVE, DRAW, INFINITE, WIN, delayed, faded
from games.engine.table import Table
from games.rules.house import QUIET_PLIES

SELECTIVE_DEPTH = 3  # shallower searches try every move in full
FULL_STEPS = 3  # so many moves of a position are never searched less deeply
SWING = 90  # the most that a calm move is expected to change the estimate
ANSWERED_PLIES = 3  # how far beyond the depth threats are still answered
HOPE = 70  # how far a ply of search may raise a move above its prospect
DOUBT = 60  # a move whose prospect trails the best one by so much is searched a ply less deeply


class Search:
    def __init__(self, budget: Budget, forcing_plies: int, drawn: set[Hashable]) -> None:
        self._spend = budget.spend
        self._forcing_plies = forcing_plies
        # The current line's positions count as drawn too: whoever can force one repetition can force another.
        self._drawn = set(drawn)
        self._table = Table()
        self._ordering = Ordering()

    def score(self, node: Node, depth: int, alpha: int, beta: int, ply: int, quiet_plies: int) -> int:
        """Exact between alpha and beta, and a bound outside them."""
        self._spend()
        if (verdict := node.verdict()) is not None:
            return delayed(verdict, ply)
        key = node.key
        if quiet_plies >= QUIET_PLIES or key in self._drawn:
            return DRAW
        if node.wins_at_once():
            return delayed(WIN, ply + 1)
        if depth <= 0:
            return self._quiescence_score(node, depth, alpha, beta, ply, quiet_plies)

        favourite = None
        if entry := self._table.get(key):
            known_depth, least, most, favourite = entry
            # Near the move limit, a score depends on the way that led to the position.
            if known_depth >= depth and quiet_plies + known_depth < QUIET_PLIES:
                least, most = delayed(least, ply), delayed(most, ply)
                if least >= beta or least == most:
                    return least
                if most <= alpha:
                    return most

        selective = not node.in_danger()
        prunable = selective and ply > 1 and beta - alpha == 1 and abs(beta) < DECISIVE
        if prunable and (bound := self._obvious_bound(node, depth, beta, ply, quiet_plies)) is not None:
            return bound
        self._drawn.add(key)
        if (prospects := node.prospects()) is None:
            best, step = self._best_step(node, depth, alpha, beta, ply, quiet_plies, favourite, selective)
        else:
            # A threat has few answers, so they cost no depth.
            reach = depth if selective else depth + 1
            best, step = self._best_prospect(node, prospects, reach, alpha, beta, ply, quiet_plies, favourite)
        self._drawn.remove(key)
        stored = delayed(best, -ply)
        least, most = stored if best > alpha else -INFINITE, stored if best < beta else INFINITE
        self._table.put(key, (depth, least, most, step))
        return best

    def _best_step(
        self,
        node: Node,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        quiet_plies: int,
        best_step: Step | None,
        selective: bool,
    ) -> tuple[int, Step | None]:
        best = -INFINITE
        for number, (step, unpromising) in enumerate(self._ordering.steps(node, ply, best_step)):
            child, quiet = node.after(step), 0 if step.takes else quiet_plies + 1
            # Each cheaper search has to beat alpha before the next, dearer one is made.
            score = alpha + 1
            if selective and unpromising and depth >= SELECTIVE_DEPTH and number >= FULL_STEPS:
                reduced = depth - (3 if depth > SELECTIVE_DEPTH and number >= 4 * FULL_STEPS else 2)
                score = -self.score(child, reduced, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha and number and beta - alpha > 1:
                score = -self.score(child, depth - 1, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha:
                score = -self.score(child, depth - 1, -beta, -alpha, ply + 1, quiet)
            best = max(best, score)
            if score > alpha:
                alpha, best_step = score, step
                if score >= beta:
                    if not step.takes:
                        self._ordering.reward(step, ply, depth)
                    break
        return best, best_step

    def _best_prospect(
        self,
        node: Node,
        prospects: Sequence[tuple[int, Step]],
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        quiet_plies: int,
        best_step: Step | None,
    ) -> tuple[int, Step | None]:
        """Like `_best_step`, but a move's prospect decides when and how deeply it is searched."""
        if best_step is not None:
            prospects = [(FORCING, best_step), *(each for each in prospects if each[1] is not best_step)]
        best, leader = -INFINITE, None
        for number, (prospect, step) in enumerate(prospects):
            quiet, reduction = 0 if step.takes else quiet_plies + 1, 0
            if prospect != FORCING:
                hope = faded(prospect, quiet) + HOPE * (depth - 1)
                if hope <= alpha < DECISIVE:
                    # The rest count as an estimate, so that a loss is never claimed without trying them.
                    return max(best, hope), best_step
                if leader is None:
                    leader = prospect
                elif depth >= SELECTIVE_DEPTH:
                    reduction = min((number >= FULL_STEPS) + (leader - prospect) // DOUBT, depth // 2)
            child, score = node.after(step), alpha + 1
            if reduction:
                score = -self.score(child, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha and number and beta - alpha > 1:
                score = -self.score(child, depth - 1, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha:
                score = -self.score(child, depth - 1, -beta, -alpha, ply + 1, quiet)
            best = max(best, score)
            if score > alpha:
                alpha, best_step = score, step
                if score >= beta:
                    break
        return best, best_step

    def _obvious_bound(self, node: Node, depth: int, beta: int, ply: int, quiet_plies: int) -> int | None:
        """Futility and null-move pruning: a position far from beta is not worth a full search."""
        surplus = faded(node.estimate(), quiet_plies) - beta
        if depth <= 2 and surplus >= depth * SWING:
            return beta
        if depth == 1 and surplus < -SWING:
            return self._quiescence_score(node, 0, beta - 1, beta, ply, quiet_plies)
        if depth > 1 and surplus >= 0 and (passed := node.after_passing()):
            score = -self.score(passed, max(depth - 3, 0), -beta, 1 - beta, ply + 1, quiet_plies + 1)
            return beta if score >= beta else None
        return None

    def _quiescence_score(
        self, node: Node, depth: int, alpha: int, beta: int, ply: int, quiet_plies: int
    ) -> int:
        """Quiescence search: an estimate is trusted only once the captures and threats have run out."""
        if -depth >= self._forcing_plies:
            return faded(node.estimate(), quiet_plies)
        if -depth < ANSWERED_PLIES and node.in_danger():
            best, steps = -INFINITE, node.answers()
        else:
            best = faded(node.estimate(), quiet_plies)
            if best >= beta:
                return best
            # A capture left out as too small may still beat the estimate, so only alpha is a sure bound.
            best, steps = max(alpha, best), node.forcing_steps(alpha - best)
        for step in steps:
            quiet = 0 if step.takes else quiet_plies + 1
            alpha = max(alpha, best)
            best = max(best, -self.score(node.after(step), depth - 1, -beta, -alpha, ply + 1, quiet))
            if best >= beta:
                return best
        if best < -DECISIVE:
            # Every answer loses, but the loss is forced only if every other move does too.
            for step in node.concessions():
                child, alpha = node.after(step), max(alpha, best)
                best = max(best, -self.score(child, depth - 1, -beta, -alpha, ply + 1, quiet_plies + 1))
                if best >= beta or best > -DECISIVE:
                    break
        return best
