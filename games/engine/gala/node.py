"""A Gala position in the form that the search needs."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter

from games.engine.gala.placements import CENTRE_MASK, GalaStep, Placement, placements
from games.engine.gala.threats import Army, are_at_the_centre, attacks, can_enter_centre
from games.engine.network import estimate_of, network_of
from games.engine.node import FORCING
from games.engine.scores import DRAW, WIN
from games.rules.gala.board import GRID
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

SLACK = 40  # a piece may take a guarded one that is worth so much less
KING_AT_LEAST = 250  # what giving up a king is taken to cost, until the move is searched
FEWEST_TO_PASS = 5  # with fewer pieces, having to move can hurt

_by_first = itemgetter(0)


@dataclass(slots=True)
class GalaNode:
    key: int
    own: Army
    enemy: Army
    own_mask: int
    enemy_mask: int
    own_kings: int
    enemy_kings: int
    sums: int
    enemy_sums: int  # as the opponent sees the board

    def verdict(self) -> int | None:
        own, enemy = self.own_kings, self.enemy_kings
        if not own or (enemy & CENTRE_MASK).bit_count() == 2:
            return -WIN
        if not enemy or (own & CENTRE_MASK).bit_count() == 2:
            return WIN
        if (own | enemy).bit_count() == 2:
            return DRAW
        occupied = self.own_mask | self.enemy_mask
        for needed, _ in self.own[own & -own].steps:
            if not needed & occupied:
                return None
        return None if self._calm_steps() or self._captures() else DRAW

    def plies_to_win(self) -> int:
        if can_enter_centre(self.own, self.own_kings, self.own_mask | self.enemy_mask, self.enemy_mask):
            return True
        kings = self.enemy_kings
        return not kings & (kings - 1) and bool(attacks(self.own, kings, self.own_mask | self.enemy_mask))

    def in_danger(self) -> bool:
        if can_enter_centre(self.enemy, self.enemy_kings, self.own_mask | self.enemy_mask, self.own_mask):
            return True
        occupied = self.own_mask | self.enemy_mask
        # Whoever can take a king first has its answer among the captures.
        return bool(attacks(self.enemy, self.own_kings, occupied)) and not attacks(
            self.own, self.enemy_kings, occupied
        )

    def estimate(self) -> int:
        return estimate_of(self.sums)

    def prospects(self) -> Iterator[tuple[int, GalaStep]]:
        """Lazy, since a capture is often enough."""
        risky = []
        for _, step in self._captures():
            if self._pays(step):
                yield FORCING, step
            else:
                risky.append(step)
        calm, estimate, sums = self._calm_steps(), self.estimate(), self.enemy_sums
        if self.in_danger():
            calm, conceding = self._defences(calm)
        else:
            conceding = []
        # The network takes it for granted that nothing is about to be captured.
        found = [(estimate, step) for step in risky] + [
            (estimate - KING_AT_LEAST, step) for step in conceding
        ]
        enemy_kings, origin, unsafe, left = self.enemy_kings, None, 0, 0
        for step in calm:
            if step.origin is not origin:
                origin = step.origin
                left, unsafe = (
                    sums - origin.enemy_weights,
                    self._unsafe_for_king(origin) if origin.is_king else 0,
                )
            target = step.target
            if target.bit & unsafe:
                found.append((estimate - KING_AT_LEAST, step))
            elif (origin.is_king or target.reach & enemy_kings) and self._threatens(step):
                found.append((FORCING, step))
            else:
                found.append((-estimate_of(left + target.enemy_weights), step))
        found.sort(key=_by_first, reverse=True)
        yield from found

    def forcing_steps(self, floor: int) -> list[GalaStep]:
        return [
            step
            for prospect, step in self._captures()
            if step.target.bit & self.enemy_kings or (prospect > floor and self._pays(step))
        ]

    def answers(self) -> list[GalaStep]:
        calm = self._calm_steps()
        # Where nothing else can be played, any move stands for all those that let the threat happen.
        return [step for _, step in self._captures()] + self._defences(calm)[0] or calm[:1]

    def concessions(self) -> list[GalaStep]:
        return self._defences(self._calm_steps())[1]

    def after(self, step: GalaStep) -> "GalaNode":
        origin, target = step.origin, step.target
        own, enemy, enemy_mask, enemy_kings = self.own.copy(), self.enemy, self.enemy_mask, self.enemy_kings
        del own[origin.bit]
        own[target.bit] = target
        moved, key = origin.bit | target.bit, self.key ^ origin.code ^ target.code ^ 1
        sums = self.sums - origin.weights + target.weights
        enemy_sums = self.enemy_sums - origin.enemy_weights + target.enemy_weights
        if step.takes:
            enemy = enemy.copy()
            victim = enemy.pop(target.bit)
            key, sums, enemy_sums = (
                key ^ victim.code,
                sums - victim.enemy_weights,
                enemy_sums - victim.weights,
            )
            enemy_mask, enemy_kings = enemy_mask ^ victim.bit, enemy_kings & ~victim.bit
        kings = self.own_kings ^ moved if origin.is_king else self.own_kings
        return GalaNode(
            key, enemy, own, enemy_mask, self.own_mask ^ moved, enemy_kings, kings, enemy_sums, sums
        )

    def after_passing(self) -> "GalaNode | None":
        if len(self.own) < FEWEST_TO_PASS:
            return None
        masks = self.enemy_mask, self.own_mask, self.enemy_kings, self.own_kings
        return GalaNode(self.key ^ 1, self.enemy, self.own, *masks, self.enemy_sums, self.sums)

    def _captures(self) -> list[tuple[int, GalaStep]]:
        """With their prospects, the best first."""
        enemy, enemy_mask = self.enemy, self.enemy_mask
        occupied, found = self.own_mask | enemy_mask, []
        for piece in self.own.values():
            targets = piece.reach & enemy_mask
            while targets:
                bit = targets & -targets
                targets ^= bit
                for passed, step in piece.captures[bit]:
                    if not passed & occupied:
                        sums = self.enemy_sums - piece.enemy_weights + step.target.enemy_weights
                        found.append((-estimate_of(sums - enemy[bit].weights), step))
                        break
        found.sort(key=_by_first, reverse=True)
        return found

    def _pays(self, capture: GalaStep) -> bool:
        piece, victim = capture.origin, self.enemy[capture.target.bit]
        occupied = (self.own_mask | self.enemy_mask) ^ piece.bit
        return piece.value <= victim.value + SLACK or not attacks(self.enemy, victim.bit, occupied)

    def _calm_steps(self) -> list[GalaStep]:
        occupied, pieces = self.own_mask | self.enemy_mask, self.own.values()
        steps = [step for piece in pieces for needed, step in piece.steps if not needed & occupied]
        if self.enemy_mask & CENTRE_MASK:
            steps += [
                step for piece in pieces for needed, step in piece.guarded_steps if not needed & occupied
            ]
        return list(dict.fromkeys(steps))

    def _defences(self, calm: list[GalaStep]) -> tuple[list[GalaStep], list[GalaStep]]:
        """The moves that may avert the danger, and those that give up one of two kings."""
        kings = self.own_kings
        routes = attacks(self.enemy, kings, self.own_mask | self.enemy_mask, with_routes=True)
        defences: list[GalaStep] = []
        others: list[GalaStep] = []
        for step in calm:
            helps = step.origin.bit & routes or step.target.bit & (routes or CENTRE_MASK)
            (defences if helps else others).append(step)
        return defences, others if (routes and kings & (kings - 1)) else others[:1]

    def _unsafe_for_king(self, king: Placement) -> int:
        squares = 0
        for needed, _ in king.steps:
            squares |= needed
        occupied = self.own_mask | self.enemy_mask
        return attacks(self.enemy, squares & ~occupied, occupied ^ king.bit)

    def _threatens(self, step: GalaStep) -> bool:
        """A king to enter the centre, or another piece to take a king."""
        if step.origin.is_king:
            return are_at_the_centre(self.own_kings ^ step.origin.bit ^ step.target.bit)
        occupied = (self.own_mask | self.enemy_mask) ^ step.origin.bit
        return bool(attacks({step.target.bit: step.target}, self.enemy_kings, occupied))


def gala_node(rules: RuleSet, position: Position) -> GalaNode:
    table, pieces, sides = placements(rules), position.pieces, (position.turn, position.turn.other)
    own, enemy = (
        {1 << square: table[pieces[square], square] for square in GRID.squares if side.owns(pieces[square])}
        for side in sides
    )
    key = sum(piece.code for army in (own, enemy) for piece in army.values()) + (position.turn is Side.BLACK)
    own_kings, enemy_kings = (sum(bit for bit in army if army[bit].is_king) for army in (own, enemy))
    sums, enemy_sums = (network_of(rules).sums(position, side) for side in sides)
    return GalaNode(key, own, enemy, sum(own), sum(enemy), own_kings, enemy_kings, sums, enemy_sums)
