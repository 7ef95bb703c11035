"""A Gala position in the form that the search needs."""

from dataclasses import dataclass
from operator import attrgetter, itemgetter

from games.engine.gala.placements import CENTRE_MASK, GalaStep, Placement, placements
from games.engine.gala.threats import Army, attacks, can_enter_centre
from games.engine.gala.values import TEMPO, king_progress_value
from games.engine.scores import DRAW, WIN
from games.rules.gala.board import GRID
from games.rules.position import Position
from games.rules.side import Side

SLACK = 40  # how far a capture's worth may differ from that of its victim
FEWEST_TO_PASS = 5  # with fewer pieces, having to move can hurt

_by_gain, _by_first = attrgetter("gain"), itemgetter(0)


@dataclass(slots=True)
class GalaNode:
    key: int
    own: Army
    enemy: Army
    own_mask: int
    enemy_mask: int
    own_kings: int
    enemy_kings: int
    lead: int  # in the values of the placements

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
        return None if self.calm_steps() or self.forcing_steps() else DRAW

    def wins_at_once(self) -> bool:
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
        return self.lead + king_progress_value(self.own_kings) - king_progress_value(self.enemy_kings) + TEMPO

    def forcing_steps(self, least_gain: int | None = None) -> list[GalaStep]:
        enemy, enemy_mask = self.enemy, self.enemy_mask
        occupied = self.own_mask | enemy_mask
        found = []
        for piece in self.own.values():
            targets = piece.reach & enemy_mask
            while targets:
                bit = targets & -targets
                targets ^= bit
                for passed, step in piece.captures[bit]:
                    if passed & occupied:
                        continue
                    victim = enemy[bit]
                    if least_gain is None or victim.is_king or self._pays(piece, victim, least_gain):
                        found.append((piece.value - 16 * victim.value, step))
                    break
        found.sort(key=_by_first)
        return [step for _, step in found]

    def _pays(self, piece: Placement, victim: Placement, least_gain: int) -> bool:
        if victim.value + SLACK < least_gain:
            return False
        occupied = (self.own_mask | self.enemy_mask) ^ piece.bit
        return piece.value <= victim.value + SLACK or not attacks(self.enemy, victim.bit, occupied)

    def calm_steps(self) -> list[GalaStep]:
        occupied, pieces = self.own_mask | self.enemy_mask, self.own.values()
        steps = [step for piece in pieces for needed, step in piece.steps if not needed & occupied]
        if self.enemy_mask & CENTRE_MASK:
            steps += [
                step for piece in pieces for needed, step in piece.guarded_steps if not needed & occupied
            ]
        return sorted(dict.fromkeys(steps), key=_by_gain, reverse=True)

    def answers(self) -> list[GalaStep]:
        blocks = attacks(self.enemy, self.own_kings, self.own_mask | self.enemy_mask) or CENTRE_MASK
        calm = self.calm_steps()
        # The first calm step stands for all those that let the threat happen.
        defences = [step for step in calm[1:] if step.origin.is_king or step.target.bit & blocks]
        return self.forcing_steps() + defences + calm[:1]

    def concessions(self) -> list[GalaStep]:
        """Whoever has both kings can give one up, and play on."""
        kings = self.own_kings
        if not kings & (kings - 1) or not attacks(self.enemy, kings, self.own_mask | self.enemy_mask):
            return []
        answers = set(self.answers())
        return [step for step in self.calm_steps() if step not in answers]

    def prospects(self) -> None:
        return None

    def after(self, step: GalaStep) -> "GalaNode":
        origin, target = step.origin, step.target
        own, enemy, enemy_mask, enemy_kings = self.own.copy(), self.enemy, self.enemy_mask, self.enemy_kings
        del own[origin.bit]
        own[target.bit] = target
        moved = origin.bit | target.bit
        key, lead = self.key ^ origin.code ^ target.code ^ 1, self.lead + step.gain
        if step.takes:
            enemy = enemy.copy()
            victim = enemy.pop(target.bit)
            key, lead = key ^ victim.code, lead + victim.value
            enemy_mask, enemy_kings = enemy_mask ^ victim.bit, enemy_kings & ~victim.bit
        kings = self.own_kings ^ moved if origin.is_king else self.own_kings
        return GalaNode(key, enemy, own, enemy_mask, self.own_mask ^ moved, enemy_kings, kings, -lead)

    def after_passing(self) -> "GalaNode | None":
        if len(self.own) < FEWEST_TO_PASS:
            return None
        masks = self.enemy_mask, self.own_mask, self.enemy_kings, self.own_kings
        return GalaNode(self.key ^ 1, self.enemy, self.own, *masks, -self.lead)


def gala_node(position: Position, holy_centre: bool) -> GalaNode:
    table, pieces = placements(holy_centre), position.pieces
    own, enemy = (
        {1 << square: table[pieces[square], square] for square in GRID.squares if side.owns(pieces[square])}
        for side in (position.turn, position.turn.other)
    )
    key = sum(piece.code for army in (own, enemy) for piece in army.values()) + (position.turn is Side.BLACK)
    own_kings, enemy_kings = (sum(bit for bit in army if army[bit].is_king) for army in (own, enemy))
    lead = sum(piece.value for piece in own.values()) - sum(piece.value for piece in enemy.values())
    return GalaNode(key, own, enemy, sum(own), sum(enemy), own_kings, enemy_kings, lead)
