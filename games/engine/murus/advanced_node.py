"""A position of Advanced Murus Gallicus in the form that the search needs."""

from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter

from games.engine.murus.changes import HIGH, Changes, changes_of
from games.engine.murus.masks import BOARD, GOAL, LAUNCH, RANKS, bits, far_squares, masks_of, neighbours
from games.engine.murus.steps import OPTIONS, MurusStep
from games.engine.network import estimate_of, network_of
from games.engine.node import FORCING
from games.engine.scores import WIN
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

Army = tuple[int, int, int]  # the masks of the walls, the towers and the catapults

_by_first = itemgetter(0)

# Indexed by whether the side is White.
_FIRST_RANK, _LAUNCH_RANK, _GOAL_RANK = (tuple(ranks[each] for ranks in RANKS) for each in (0, LAUNCH, GOAL))
_THROWING_RANKS = tuple(ranks[LAUNCH - 1] | ranks[LAUNCH] for ranks in RANKS)
_LAST_RANKS = tuple(ranks[GOAL - 1] | ranks[GOAL] for ranks in RANKS)


@dataclass(slots=True)
class AdvancedNode:
    own: Army
    enemy: Army
    own_mask: int
    enemy_mask: int
    white: bool
    sums: int
    enemy_sums: int  # as the opponent sees the board
    changes: Changes

    @property
    def key(self) -> tuple[Army, Army, bool]:
        return self.own, self.enemy, self.white

    def armies(self) -> tuple[tuple[int, int, int, int], ...]:
        """For each side, the mover first: its walls, towers and catapults, and where its stones may land."""
        return (*self.own, _free(self.own, self.enemy_mask)), (*self.enemy, _free(self.enemy, self.own_mask))

    def verdict(self) -> int | None:
        if self.own_mask & _GOAL_RANK[self.white]:
            return WIN
        if far_squares(self.own[1], _free(self.own, self.enemy_mask), self.white):
            return None
        return None if self._steps() else -WIN

    def plies_to_win(self) -> int:
        """A breakthrough has to stand for one turn, and the opponent's own is judged first."""
        if self.enemy_mask & _FIRST_RANK[self.white]:
            return 0
        return 2 if _safe_landings(self.own, self.enemy, self.enemy_mask, self.white) else 0

    def in_danger(self) -> bool:
        if self.enemy_mask & _FIRST_RANK[self.white]:
            return True
        return _safe_landings(self.enemy, self.own, self.own_mask, not self.white) != 0

    def estimate(self) -> int:
        return estimate_of(self.sums)

    def prospects(self) -> list[tuple[int, MurusStep]]:
        heights, sums, changes, openings = self._heights(), self.enemy_sums, self.changes, self._openings()
        found = [
            (
                FORCING
                if step.targets & openings and self.after(step).in_danger()
                else -estimate_of(sums + changes[step][heights & (step.targets | step.targets << HIGH)][1]),
                step,
            )
            for step in (self.answers() if self.in_danger() else self._steps())
        ]
        found.sort(key=_by_first, reverse=True)
        return found

    def forcing_steps(self, floor: int) -> list[MurusStep]:
        """The moves that break through, or threaten to."""
        if not (openings := self._openings()):
            return []
        steps = self._steps(neighbours(neighbours(openings)) | self.own[2])
        return [step for step in steps if step.targets & openings and self.after(step).in_danger()]

    def answers(self) -> list[MurusStep]:
        steps = self._steps()
        if intruders := self.enemy_mask & _FIRST_RANK[self.white]:
            return [step for step in steps if step.targets & intruders] or steps[:1]
        losing = [step for step in steps if self.after(step).plies_to_win()]
        # One of those stands for them all, since a blockade may make an answer lose even sooner.
        return [step for step in steps if step not in losing] + losing[:1]

    def concessions(self) -> list[MurusStep]:
        return []

    def after(self, step: MurusStep) -> "AdvancedNode":
        walls, towers, catapults = self.own
        enemy, enemy_mask, origin, targets = self.enemy, self.enemy_mask, step.origin, step.targets
        stacks = enemy if step.takes else self.own
        heights = (stacks[0] | stacks[2]) & targets | ((stacks[1] | stacks[2]) & targets) << HIGH
        own_change, enemy_change = self.changes[step][heights]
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
        return AdvancedNode(
            enemy,
            (walls, towers, catapults),
            enemy_mask,
            walls | towers | catapults,
            not self.white,
            self.enemy_sums + enemy_change,
            self.sums + own_change,
            self.changes,
        )

    def after_passing(self) -> None:
        """Never passes: every move spends a tower, so passing would often be better than any move."""
        return

    def _heights(self) -> int:
        walls, towers, catapults = (own | enemy for own, enemy in zip(self.own, self.enemy, strict=True))
        return walls | catapults | (towers | catapults) << HIGH

    def _openings(self) -> int:
        """The squares on which a move may break through or make a threat."""
        (walls, towers, catapults), white = self.own, self.white
        openings = walls & _LAUNCH_RANK[white] | towers & _THROWING_RANKS[white]
        if towers & _LAUNCH_RANK[white] or catapults & _THROWING_RANKS[white]:
            openings |= _GOAL_RANK[white] | self.enemy_mask & _LAST_RANKS[white]
        return openings

    def _steps(self, origins: int = BOARD) -> list[MurusStep]:
        options, towers, catapults = OPTIONS[self.white], self.own[1] & origins, self.own[2]
        (enemy_walls, _, enemy_catapults), blocked = self.enemy, self.enemy_mask | catapults
        steps = [step for bit in bits(towers) for step in options[bit].spreads if not step.targets & blocked]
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


def advanced_node(rules: RuleSet, position: Position) -> AdvancedNode:
    sides = position.turn, position.turn.other
    own, enemy = (masks_of(position, side) for side in sides)
    sums, enemy_sums = (network_of(rules).sums(position, side) for side in sides)
    white = position.turn is Side.WHITE
    return AdvancedNode(own, enemy, sum(own), sum(enemy), white, sums, enemy_sums, changes_of(rules))


def _free(army: Army, enemies: int) -> int:
    """Where a distributed stone of this army may land."""
    return BOARD ^ (enemies | army[2])


def _safe_landings(army: Army, defenders: Army, defended: int, white: bool) -> int:
    """The squares of the goal that a stone could reach, and on which it could not be taken."""
    towers, catapults = army[1] & _LAUNCH_RANK[white], army[2] & _THROWING_RANKS[white]
    if not (towers or catapults):
        return 0
    landings = far_squares(towers, _free(army, defended), white) | _range(catapults, white) & ~defended
    return landings & _GOAL_RANK[white] & ~(neighbours(defenders[1]) | _range(defenders[2], not white))


@lru_cache(1024)
def _range(catapults: int, white: bool) -> int:
    return sum({throw.targets for bit in bits(catapults) for throw, _ in OPTIONS[white][bit].throws})


def _lowered(army: Army, bit: int) -> Army:
    walls, towers, catapults = army
    return walls & ~bit | towers & bit, towers & ~bit | catapults & bit, catapults & ~bit
