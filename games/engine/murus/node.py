"""A position of plain Murus Gallicus in the form that the search needs."""

from dataclasses import dataclass
from operator import itemgetter

from games.engine.murus.changes import Changes, changes_of
from games.engine.murus.masks import BOARD, GOAL, LAUNCH, RANKS, bits, far_squares, masks_of, neighbours
from games.engine.murus.steps import OPTIONS, MurusStep
from games.engine.network import estimate_of, network_of
from games.engine.node import FORCING
from games.engine.scores import WIN
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

_by_first = itemgetter(0)

# Indexed by whether the side is White.
_FIRST_RANK, _LAUNCH_RANK, _GOAL_RANK = (tuple(ranks[each] for ranks in RANKS) for each in (0, LAUNCH, GOAL))
_LAST_RANKS = tuple(ranks[GOAL - 1] | ranks[GOAL] for ranks in RANKS)
_SPREADS = tuple({bit: each.spreads for bit, each in options.items()} for options in OPTIONS)
_SACRIFICES = tuple(
    {bit: [single for single, _ in each.sacrifices] for bit, each in options.items()} for options in OPTIONS
)
_BREAKTHROUGHS = tuple(
    {
        bit: [step.targets for step in spreads[bit] if step.targets & ranks[GOAL]]
        for bit in bits(ranks[LAUNCH])
    }
    for spreads, ranks in zip(_SPREADS, RANKS, strict=True)
)


@dataclass(slots=True)
class MurusNode:
    walls: int
    towers: int
    enemy_walls: int
    enemy_towers: int
    white: bool
    sums: int
    enemy_sums: int  # as the opponent sees the board
    changes: Changes

    @property
    def key(self) -> tuple[int, int, int, int, bool]:
        return self.walls, self.towers, self.enemy_walls, self.enemy_towers, self.white

    def armies(self) -> tuple[tuple[int, int, int, int], ...]:
        """For each side, the mover first: its walls, towers and catapults, and where its stones may land."""
        towers = self.towers | self.enemy_towers
        return (
            (self.walls, self.towers, 0, BOARD ^ (towers | self.enemy_walls)),
            (self.enemy_walls, self.enemy_towers, 0, BOARD ^ (towers | self.walls)),
        )

    def verdict(self) -> int | None:
        towers, enemies, white = self.towers, self.enemy_walls | self.enemy_towers, self.white
        if enemies & _FIRST_RANK[white]:
            return -WIN
        if (self.walls | towers) & _GOAL_RANK[white]:
            return WIN
        return None if far_squares(towers, BOARD ^ (enemies | towers), white) or self._steps() else -WIN

    def plies_to_win(self) -> int:
        towers = self.towers & _LAUNCH_RANK[self.white]
        return towers and (
            far_squares(towers, BOARD ^ (self.enemy_walls | self.enemy_towers | self.towers), self.white) != 0
        )

    def in_danger(self) -> bool:
        towers = self.enemy_towers & _LAUNCH_RANK[not self.white]
        return towers != 0 and (
            far_squares(towers, BOARD ^ (self.walls | self.towers | self.enemy_towers), not self.white) != 0
        )

    def estimate(self) -> int:
        return estimate_of(self.sums)

    def prospects(self) -> list[tuple[int, MurusStep]]:
        walls, sums, changes = self.walls | self.enemy_walls, self.enemy_sums, self.changes
        openings = self._openings()
        found = [
            (
                FORCING
                if step.targets & openings and self._threatens(step)
                else -estimate_of(sums + changes[step][walls & step.targets][1]),
                step,
            )
            for step in (self.answers() if self.in_danger() else self._steps())
        ]
        found.sort(key=_by_first, reverse=True)
        return found

    def forcing_steps(self, floor: int) -> list[MurusStep]:
        """The moves that threaten to break through, by building a tower or by clearing the way for one."""
        if not (openings := self._openings()):
            return []
        steps = self._steps(neighbours(neighbours(openings)))
        return [step for step in steps if step.targets & openings and self._threatens(step)]

    def answers(self) -> list[MurusStep]:
        """A tower cannot be taken, so only a move that puts a stone in every open way helps."""
        blocked, ways = self.walls | self.towers | self.enemy_towers, _BREAKTHROUGHS[not self.white]
        towers = self.enemy_towers & _LAUNCH_RANK[not self.white]
        steps = self._steps()
        blocks = [step for step in steps if not step.takes]
        for bit in bits(towers):
            for way in ways[bit]:
                if not way & blocked:
                    blocks = [step for step in blocks if step.targets & way]
        return blocks or steps[:1]

    def concessions(self) -> list[MurusStep]:
        return []

    def after(self, step: MurusStep) -> "MurusNode":
        walls, enemy_walls, targets = self.walls, self.enemy_walls, step.targets
        raised = walls & targets
        own_change, enemy_change = self.changes[step][targets if step.takes else raised]
        if step.takes:
            walls, enemy_walls = walls | step.origin, enemy_walls ^ targets
        else:
            walls ^= targets
        return MurusNode(
            enemy_walls,
            self.enemy_towers,
            walls,
            self.towers ^ step.origin | raised,
            not self.white,
            self.enemy_sums + enemy_change,
            self.sums + own_change,
            self.changes,
        )

    def after_passing(self) -> None:
        """Never passes: every move spends a tower, so passing would often be better than any move."""
        return

    def _openings(self) -> int:
        """The squares on which a move may make a threat."""
        launch_rank = _LAUNCH_RANK[self.white]
        in_the_way = self.enemy_walls & _LAST_RANKS[self.white] if self.towers & launch_rank else 0
        return self.walls & launch_rank | in_the_way

    def _threatens(self, step: MurusStep) -> bool:
        towers = self.towers ^ step.origin | self.walls & step.targets
        free = BOARD ^ (self.enemy_walls & ~step.targets | self.enemy_towers | towers)
        return far_squares(towers & _LAUNCH_RANK[self.white], free, self.white) != 0

    def _steps(self, origins: int = BOARD) -> list[MurusStep]:
        enemy_walls, towers = self.enemy_walls, self.towers & origins
        blocked = enemy_walls | self.enemy_towers | self.towers
        spreads, sacrifices = _SPREADS[self.white], _SACRIFICES[self.white]
        steps = [step for bit in bits(towers) for step in spreads[bit] if not step.targets & blocked]
        if towers := towers & neighbours(enemy_walls):
            steps += [step for bit in bits(towers) for step in sacrifices[bit] if step.targets & enemy_walls]
        return steps


def murus_node(rules: RuleSet, position: Position) -> MurusNode:
    sides = position.turn, position.turn.other
    own, enemy = (masks_of(position, side)[:2] for side in sides)
    sums, enemy_sums = (network_of(rules).sums(position, side) for side in sides)
    return MurusNode(*own, *enemy, position.turn is Side.WHITE, sums, enemy_sums, changes_of(rules))
