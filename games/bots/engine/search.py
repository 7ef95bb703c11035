"""Alpha-beta search, as principal variation search, under the house rules."""

from collections.abc import Hashable

from games.bots.engine.budget import Budget
from games.bots.engine.node import Node, Step
from games.bots.engine.ordering import Ordering
from games.bots.engine.scores import DECISIVE, DRAW, INFINITE, WIN, delayed
from games.bots.engine.table import Table
from games.rules.house import QUIET_PLIES

FADING_PLIES = QUIET_PLIES // 2  # over so many last plies before the move limit, a lead shrinks to nothing
SELECTIVE_DEPTH = 3  # shallower searches try every move in full
FULL_STEPS = 3  # so many moves of a position are never searched less deeply
MOST_EXTENDED_PLY = 12  # an endless run of threats must not make the search endless


class Search:
    def __init__(self, budget: Budget, forcing_plies: int, drawn: set[Hashable]) -> None:
        self._spend = budget.spend
        self._forcing_plies = forcing_plies
        # The current line is added to these: whoever could force a position's return can force it again.
        self._drawn = drawn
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
            return self._settled_score(node, depth, alpha, beta, ply, quiet_plies)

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

        in_danger = node.in_danger()
        if not in_danger and self._can_afford_to_pass(node, depth, alpha, beta, ply, quiet_plies):
            return beta
        self._drawn.add(key)
        best, step = self._best_step(node, depth, alpha, beta, ply, quiet_plies, favourite, in_danger)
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
        in_danger: bool,
    ) -> tuple[int, Step | None]:
        best = -INFINITE
        extends = in_danger and self._forcing_plies > 0 and depth > 1 and ply < MOST_EXTENDED_PLY
        remaining = depth if extends else depth - 1
        selective = depth >= SELECTIVE_DEPTH and not in_danger
        for number, (step, unpromising) in enumerate(self._ordering.steps(node, ply, best_step)):
            child, quiet = node.after(step), 0 if step.takes else quiet_plies + 1
            score = alpha + 1
            if selective and unpromising and number >= FULL_STEPS:
                reduced = remaining - (2 if depth > 3 and number >= 4 * FULL_STEPS else 1)
                score = -self.score(child, reduced, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha and number and beta - alpha > 1:
                score = -self.score(child, remaining, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha:
                score = -self.score(child, remaining, -beta, -alpha, ply + 1, quiet)
            best = max(best, score)
            if score > alpha:
                alpha, best_step = score, step
                if score >= beta:
                    if not step.takes:
                        self._ordering.reward(step, ply, depth)
                    break
        return best, best_step

    def _can_afford_to_pass(
        self, node: Node, depth: int, alpha: int, beta: int, ply: int, quiet_plies: int
    ) -> bool:
        """Null-move pruning: a position that is too good even after a pass needs no full search."""
        if depth < 2 or beta - alpha > 1 or abs(beta) > DECISIVE or node.estimate() < beta:
            return False
        passed = node.after_passing()
        if passed is None:
            return False
        return -self.score(passed, max(depth - 3, 0), -beta, 1 - beta, ply + 1, quiet_plies + 1) >= beta

    def _settled_score(
        self, node: Node, depth: int, alpha: int, beta: int, ply: int, quiet_plies: int
    ) -> int:
        """Quiescence search: an estimate is trusted only once the captures and threats have run out."""
        best = node.estimate()
        if quiet_plies > QUIET_PLIES - FADING_PLIES:
            best = best * (QUIET_PLIES - quiet_plies) // FADING_PLIES
        if -depth >= self._forcing_plies:
            return best
        if depth > -3 and node.in_danger():
            return self._best_step(node, depth, alpha, beta, ply, quiet_plies, None, True)[0]
        if best >= beta:
            return best
        alpha = max(alpha, best)
        for step in node.forcing_steps(alpha - best):
            quiet = 0 if step.takes else quiet_plies + 1
            alpha = max(alpha, -self.score(node.after(step), depth - 1, -beta, -alpha, ply + 1, quiet))
            if alpha >= beta:
                break
        return alpha
