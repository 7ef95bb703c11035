"""A position as the lower levels see it. A network would be too strong for a beginner."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.node import FORCING, Node, Step
from games.engine.scores import INFINITE


@dataclass(slots=True)
class SimpleNode:
    """Has another node's moves and threats, but none of its judgement."""

    node: Node
    judge: Callable[[Any], int]

    @property
    def key(self) -> Hashable:
        return self.node.key

    def verdict(self) -> int | None:
        return self.node.verdict()

    def plies_to_win(self) -> int:
        return self.node.plies_to_win()

    def in_danger(self) -> bool:
        return self.node.in_danger()

    def estimate(self) -> int:
        return self.judge(self.node)

    def prospects(self) -> Iterator[tuple[int, Step]]:
        return ((FORCING, step) for _, step in self.node.prospects())

    def forcing_steps(self, floor: int) -> Sequence[Step]:
        return self.node.forcing_steps(-INFINITE)

    def answers(self) -> Sequence[Step]:
        return self.node.answers()

    def concessions(self) -> Sequence[Step]:
        return self.node.concessions()

    def after(self, step: Step) -> "SimpleNode":
        return SimpleNode(self.node.after(step), self.judge)

    def after_passing(self) -> None:
        return None
