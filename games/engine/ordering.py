"""The order in which moves are tried. Alpha-beta is only fast when a good one comes first."""

from collections import defaultdict
from collections.abc import Iterator

from games.engine.node import Node, Step


class Ordering:
    def __init__(self) -> None:
        self._killers: dict[int, Step] = {}  # by ply: the calm move that last refuted a line
        self._history: defaultdict[Step, int] = defaultdict(int)

    def steps(self, node: Node, ply: int, favourite: Step | None) -> Iterator[tuple[Step, bool]]:
        """Each move, and whether it is unpromising. Lazy, since the first is often enough."""
        if favourite is not None:
            yield favourite, False
        for step in node.forcing_steps():
            if step is not favourite:
                yield step, False
        calm = node.calm_steps()
        killer = self._killers.get(ply)
        if killer is not None and killer is not favourite and killer in calm:
            yield killer, False
        calm.sort(key=self._history.__getitem__, reverse=True)
        for step in calm:
            if step is not favourite and step is not killer:
                yield step, True

    def reward(self, step: Step, ply: int, depth: int) -> None:
        self._killers[ply] = step
        self._history[step] += depth * depth
