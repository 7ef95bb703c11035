"""A Murus Gallicus position in the form that the search needs."""

from dataclasses import dataclass

from games.engine.murus.masks import BOARD, GOAL, LAUNCH, RANKS, bit_of, bits, neighbours, spreads_onto
from games.engine.murus.steps import OPTIONS, MurusStep
from games.engine.murus.values import TEMPO, army_value
from games.engine.scores import WIN
from games.rules.murus.board import GRID, STACKS
from games.rules.position import Position
from games.rules.side import Side

Army = tuple[int, int, int]  # the masks of the walls, the towers and the catapults


@dataclass(slots=True)
class MurusNode:
    own: Army
    enemy: Army
    own_mask: int
    enemy_mask: int
    white: bool
    advanced: bool

    @property
    def key(self) -> tuple[Army, Army, bool]:
        return self.own, self.enemy, self.white

    def verdict(self) -> int | None:
        ranks = RANKS[self.white]
        if self.enemy_mask & ranks[0] and not self.advanced:
            return -WIN
        if self.own_mask & ranks[GOAL]:
            return WIN
        if spreads_onto(self.own[1], self._free(self.own, self.enemy_mask), BOARD, self.white):
            return None
        return None if self._steps() else -WIN

    def wins_at_once(self) -> bool:
        return not self.advanced and self._can_break_through(self.own, self.enemy_mask, self.white)

    def in_danger(self) -> bool:
        if self.enemy_mask & RANKS[self.white][0]:
            return True
        return self._can_break_through(self.enemy, self.own_mask, not self.white)

    def estimate(self) -> int:
        own = army_value(*self.own, self._free(self.own, self.enemy_mask), self.white)
        return own + TEMPO - army_value(*self.enemy, self._free(self.enemy, self.own_mask), not self.white)

    def forcing_steps(self, least_gain: int | None = None) -> list[MurusStep]:
        """The moves that build a tower on the launch rank."""
        seeds = self.own[0] & RANKS[self.white][LAUNCH]
        if not seeds:
            return []
        towers = self.own[1] & neighbours(neighbours(seeds))
        return [step for step in self._spreads(towers) if step.targets & seeds]

    def calm_steps(self) -> list[MurusStep]:
        seeds = self.own[0] & RANKS[self.white][LAUNCH]
        return [step for step in self._steps() if not step.targets & seeds]

    def answers(self) -> list[MurusStep]:
        return self._steps()

    def concessions(self) -> list[MurusStep]:
        return []

    def prospects(self) -> None:
        return None

    def after(self, step: MurusStep) -> "MurusNode":
        walls, towers, catapults = self.own
        enemy, enemy_mask, origin, targets = self.enemy, self.enemy_mask, step.origin, step.targets
        if origin & catapults:
            walls, towers, catapults = walls | targets & ~enemy_mask, towers | origin, catapults ^ origin
        elif step.takes:
            walls, towers = walls | origin if step.takes == 1 else walls, towers ^ origin
        else:
            catapults |= towers & targets
            walls, towers = walls ^ targets & ~towers, towers & ~targets ^ origin | walls & targets
        for _ in range(step.takes):
            enemy = _lowered(enemy, targets)
            enemy_mask = enemy[0] | enemy[1] | enemy[2]
        own_mask = walls | towers | catapults
        return MurusNode(
            enemy, (walls, towers, catapults), enemy_mask, own_mask, not self.white, self.advanced
        )

    def after_passing(self) -> None:
        """Never passes: every move spends a tower, so passing would often be better than any move."""
        return

    def _free(self, army: Army, enemies: int) -> int:
        """Where a distributed stone of this army may land."""
        return BOARD ^ (enemies | army[2] if self.advanced else enemies | army[1])

    def _can_break_through(self, army: Army, enemies: int, white: bool) -> bool:
        towers = army[1] & RANKS[white][LAUNCH]
        return bool(towers) and spreads_onto(towers, self._free(army, enemies), BOARD, white)

    def _spreads(self, towers: int) -> list[MurusStep]:
        options, blocked = OPTIONS[self.white], BOARD ^ self._free(self.own, self.enemy_mask)
        return [step for bit in bits(towers) for step in options[bit].spreads if not step.targets & blocked]

    def _steps(self) -> list[MurusStep]:
        options, (_, towers, catapults) = OPTIONS[self.white], self.own
        enemy_walls, _, enemy_catapults = self.enemy
        steps = self._spreads(towers)
        for bit in bits(towers & neighbours(enemy_walls | enemy_catapults)):
            for single, double in options[bit].sacrifices:
                if single.targets & enemy_walls:
                    steps.append(single)
                elif single.targets & enemy_catapults:
                    steps += (single, double)
        for bit in bits(catapults):
            for throw, hit in options[bit].throws:
                if not throw.targets & self.own_mask:
                    steps.append(hit if throw.targets & self.enemy_mask else throw)
        return steps


def murus_node(position: Position, advanced: bool) -> MurusNode:
    own, enemy = _army(position, position.turn), _army(position, position.turn.other)
    return MurusNode(own, enemy, sum(own), sum(enemy), position.turn is Side.WHITE, advanced)


def _army(position: Position, side: Side) -> Army:
    walls, towers, catapults = (
        sum(bit_of(square) for square in GRID.squares if position.pieces[square] == stack)
        for stack in STACKS[side][1:]
    )
    return walls, towers, catapults


def _lowered(army: Army, bit: int) -> Army:
    walls, towers, catapults = army
    return walls & ~bit | towers & bit, towers & ~bit | catapults & bit, catapults & ~bit
