"""A position as somebody sees it who overlooks things.

A move that is overlooked stays so in every line of one search. So the computer walks into a capture that it
has not seen, as a person does, but of the moves that it has seen it always plays a good one.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.engine.node import Node, Step

FEWEST_CHOICES = 4


class Attention:
    """What is noticed while thinking about one move."""

    def __init__(self, oversight: float, dice: Random) -> None:
        self._oversight, self._dice = oversight, dice
        self._noticed: dict[Step, bool] = {}
        self.sees_threats = dice.random() >= oversight**3

    def notices(self, step: Step) -> bool:
        """A capture catches the eye, and a threat to end the game even more."""
        if step not in self._noticed:
            self._noticed[step] = self._dice.random() >= self._oversight ** (2 if step.takes else 1)
        return self._noticed[step]

    def among(self, moves: Sequence[Step]) -> set[Step]:
        """Always a few to choose from, or it would have to play a move that it knows to be bad."""
        noticed = set(filter(self.notices, moves))
        others = [move for move in moves if move not in noticed]
        return noticed | set(
            self._dice.sample(others, min(max(FEWEST_CHOICES - len(noticed), 0), len(others)))
        )


@dataclass(slots=True)
class OverlookingNode:
    node: Node
    attention: Attention

    @property
    def key(self) -> Hashable:
        return self.node.key

    def verdict(self) -> int | None:
        return self.node.verdict()

    def plies_to_win(self) -> int:
        return self.node.plies_to_win() if self.attention.sees_threats else 0

    def in_danger(self) -> bool:
        return self.attention.sees_threats and self.node.in_danger()

    def estimate(self) -> int:
        return self.node.estimate()

    def prospects(self) -> Iterator[tuple[int, Step]]:
        """At least one, since a position without a move would count as lost."""
        first, is_any_noticed = None, False
        for each in self.node.prospects():
            first = first or each
            if self.attention.notices(each[1]):
                is_any_noticed = True
                yield each
        if first and not is_any_noticed:
            yield first

    def forcing_steps(self, floor: int) -> Sequence[Step]:
        return [step for step in self.node.forcing_steps(floor) if self.attention.notices(step)]

    def answers(self) -> Sequence[Step]:
        return self.node.answers()

    def concessions(self) -> Sequence[Step]:
        return self.node.concessions()

    def after(self, step: Step) -> "OverlookingNode":
        return OverlookingNode(self.node.after(step), self.attention)

    def after_passing(self) -> None:
        return None
