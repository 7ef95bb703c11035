"""Alpha-beta search, as principal variation search, under the house rules."""

from collections.abc import Hashable, Iterator

from games.engine.budget import Budget
from games.engine.margins import Margins
from games.engine.node import FORCING, Node, Step
from games.engine.scores import DECISIVE, DRAW, INFINITE, WIN, delayed, faded
from games.engine.table import Table
from games.rules.house import QUIET_PLIES

SELECTIVE_DEPTH = 3  # shallower searches try every move to the full depth
ANSWERED_PLIES = 3  # how far beyond the depth threats are still answered


class Search:
    def __init__(self, budget: Budget, forcing_plies: int, margins: Margins, drawn: set[Hashable]) -> None:
        self.margins = margins
        self._spend = budget.spend
        self._forcing_plies = forcing_plies
        # The current line's positions count as drawn too: whoever can force one repetition can force another.
        self._drawn = set(drawn)
        self._table = Table()

    def score(self, node: Node, depth: int, alpha: int, beta: int, ply: int, quiet_plies: int) -> int:
        """Exact between alpha and beta, and a bound outside them."""
        self._spend()
        if (verdict := node.verdict()) is not None:
            return delayed(verdict, ply)
        key = node.key
        if quiet_plies >= QUIET_PLIES or key in self._drawn:
            return DRAW
        if plies := node.plies_to_win():
            return delayed(WIN, ply + plies)
        if alpha > DECISIVE and alpha >= delayed(WIN, ply + 1):
            return alpha  # a win that is at least as fast is known already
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

        reach, prunable = depth, ply > 1 and beta - alpha == 1 and abs(beta) < DECISIVE
        if node.in_danger():
            reach += self.margins.answer_plies
        elif prunable and (bound := self._obvious_bound(node, depth, beta, ply, quiet_plies)) is not None:
            return bound
        self._drawn.add(key)
        best, step = self._best_step(node, reach, alpha, beta, ply, quiet_plies, favourite)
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
    ) -> tuple[int, Step | None]:
        """A move's prospect decides when and how deeply it is searched."""
        best, leader, margins = -INFINITE, None, self.margins
        prospects = node.prospects() if best_step is None else _favourite_first(node, best_step)
        for number, (prospect, step) in enumerate(prospects):
            quiet, reduction = 0 if step.takes else quiet_plies + 1, 0
            if prospect != FORCING:
                hope = faded(prospect, quiet) + margins.hope * (depth - 1)
                if hope <= alpha < DECISIVE:
                    # The rest count as an estimate, so that a loss is never claimed without trying them.
                    return max(best, hope), best_step
                if leader is None:
                    leader = prospect
                elif depth >= SELECTIVE_DEPTH and alpha < DECISIVE:
                    late = number >= margins.full_steps
                    reduction = min(late + (leader - prospect) // margins.doubt, depth // 2)
            # Each cheaper search has to beat alpha before the next, dearer one is made.
            child, score = node.after(step), alpha + 1
            if reduction:
                score = -self.score(child, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha and number and beta - alpha > 1:
                score = -self.score(child, depth - 1, -alpha - 1, -alpha, ply + 1, quiet)
            if score > alpha:
                score = -self.score(child, depth - 1, -beta, -alpha, ply + 1, quiet)
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_step = score, step
                    if score >= beta:
                        break
        return best, best_step

    def _obvious_bound(self, node: Node, depth: int, beta: int, ply: int, quiet_plies: int) -> int | None:
        """Futility and null-move pruning: a position far from beta is not worth a full search."""
        surplus = faded(node.estimate(), quiet_plies) - beta
        if depth <= 2 and surplus >= depth * self.margins.swing:
            return beta
        if depth == 1 and surplus < -self.margins.swing:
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
            best = max(alpha, best)
            steps = node.forcing_steps(best)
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


def _favourite_first(node: Node, favourite: Step) -> Iterator[tuple[int, Step]]:
    """The best move of an earlier search is often enough, and then no prospect has to be worked out."""
    yield FORCING, favourite
    for each in node.prospects():
        if each[1] != favourite:
            yield each
