"""A position of plain Murus Gallicus that carries the network's sums along."""

from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from games.engine.murus.masks import BOARD, GOAL, LAUNCH, RANKS, bits, neighbours, spreads_onto
from games.engine.murus.network import (
    ENEMY_TOWER,
    ENEMY_WALL,
    KINDS,
    OWN_TOWER,
    OWN_WALL,
    estimate_of,
    packed_weights,
)
from games.engine.murus.node import MurusNode, murus_node
from games.engine.murus.steps import OPTIONS, MurusStep
from games.engine.node import FORCING
from games.engine.scores import WIN
from games.rules.position import Position

_by_first = itemgetter(0)

# Indexed by whether the side is White.
_LAUNCH_RANK = tuple(ranks[LAUNCH] for ranks in RANKS)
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

# What a move adds to the mover's sums and to the opponent's, by the mask of the walls that it raises.
Changes = dict[MurusStep, dict[int, tuple[int, int]]]


@dataclass(slots=True)
class NetworkNode:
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

    def verdict(self) -> int | None:
        towers, enemies, ranks = self.towers, self.enemy_walls | self.enemy_towers, RANKS[self.white]
        if enemies & ranks[0]:
            return -WIN
        if (self.walls | towers) & ranks[GOAL]:
            return WIN
        if spreads_onto(towers, BOARD ^ (enemies | towers), BOARD, self.white):
            return None
        return None if self._steps() else -WIN

    def wins_at_once(self) -> bool:
        towers = self.towers & _LAUNCH_RANK[self.white]
        return towers != 0 and spreads_onto(
            towers, BOARD ^ (self.enemy_walls | self.enemy_towers | self.towers), BOARD, self.white
        )

    def in_danger(self) -> bool:
        towers = self.enemy_towers & _LAUNCH_RANK[not self.white]
        return towers != 0 and spreads_onto(
            towers, BOARD ^ (self.walls | self.towers | self.enemy_towers), BOARD, not self.white
        )

    def estimate(self) -> int:
        return estimate_of(self.sums)

    def forcing_steps(self, least_gain: int | None = None) -> list[MurusStep]:
        """The moves that threaten to break through, by building a tower or by clearing the way for one."""
        if not (openings := self._openings()):
            return []
        steps = self._steps(neighbours(neighbours(openings)))
        return [step for step in steps if step.targets & openings and self._threatens(step)]

    def calm_steps(self) -> list[MurusStep]:
        forcing = self.forcing_steps()
        return [step for step in self._steps() if step not in forcing]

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

    def prospects(self) -> list[tuple[int, MurusStep]]:
        walls, sums, changes, openings = self.walls, self.enemy_sums, self.changes, self._openings()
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

    def after(self, step: MurusStep) -> "NetworkNode":
        walls, enemy_walls, targets = self.walls, self.enemy_walls, step.targets
        raised = walls & targets
        own_change, enemy_change = self.changes[step][raised]
        if step.takes:
            walls, enemy_walls = walls | step.origin, enemy_walls ^ targets
        else:
            walls ^= targets
        return NetworkNode(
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
        return spreads_onto(towers & _LAUNCH_RANK[self.white], free, BOARD, self.white)

    def _steps(self, origins: int = BOARD) -> list[MurusStep]:
        enemy_walls, towers = self.enemy_walls, self.towers & origins
        blocked = enemy_walls | self.enemy_towers | self.towers
        spreads, sacrifices = _SPREADS[self.white], _SACRIFICES[self.white]
        steps = [step for bit in bits(towers) for step in spreads[bit] if not step.targets & blocked]
        if towers := towers & neighbours(enemy_walls):
            steps += [step for bit in bits(towers) for step in sacrifices[bit] if step.targets & enemy_walls]
        return steps


def network_node(position: Position) -> NetworkNode | MurusNode:
    plain = murus_node(position, advanced=False)
    own, enemy, white = plain.own[:2], plain.enemy[:2], plain.white
    # No move changes the difference in stones, so the network has never seen one, and misjudges it.
    if _stones(*own) != _stones(*enemy):
        return plain
    return NetworkNode(
        *own, *enemy, white, _sums(own + enemy, white), _sums(enemy + own, not white), _changes()
    )


def _stones(walls: int, towers: int) -> int:
    return walls.bit_count() + 2 * towers.bit_count()


def _sums(masks: tuple[int, ...], white: bool) -> int:
    empty, added = packed_weights()
    return empty + sum(added[white][kind][bit] for kind in KINDS for bit in bits(masks[kind]))


@cache
def _changes() -> Changes:
    added = packed_weights()[1]
    changes: Changes = {}
    for white in (False, True):
        own, other = added[white], added[not white]
        movers = own[OWN_WALL], own[OWN_TOWER], own[ENEMY_WALL]
        opponents = other[ENEMY_WALL], other[ENEMY_TOWER], other[OWN_WALL]
        for origin in bits(BOARD):
            for step in _SPREADS[white][origin] + _SACRIFICES[white][origin]:
                changes[step] = {
                    raised: (_change(step, raised, *movers), _change(step, raised, *opponents))
                    for raised in ([0] if step.takes else [0, *bits(step.targets), step.targets])
                }
    return changes


def _change(
    step: MurusStep, raised: int, wall: dict[int, int], tower: dict[int, int], victim: dict[int, int]
) -> int:
    if step.takes:
        return wall[step.origin] - tower[step.origin] - victim[step.targets]
    landed = sum(tower[bit] - wall[bit] if bit & raised else wall[bit] for bit in bits(step.targets))
    return landed - tower[step.origin]
