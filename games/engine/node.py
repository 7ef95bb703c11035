"""What the search needs to know of a game."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Protocol, Self

from games.engine.scores import DECISIVE

FORCING = DECISIVE  # the prospect of a move that has to be searched to be judged


class Step(Hashable, Protocol):
    """A move, in whatever form its game finds fastest."""

    @property
    def takes(self) -> int: ...


class Node(Protocol):
    """A position that never changes. Everything is seen from the side to move."""

    @property
    def key(self) -> Hashable:
        """Equal for equal positions, and for no others."""

    def verdict(self) -> int | None:
        """WIN, -WIN or DRAW once the game is over on the board. Otherwise there is a legal move."""

    def plies_to_win(self) -> int:
        """1 or 2 if a move wins whatever the reply, or else 0. It may miss a win, but claims none falsely."""

    def in_danger(self) -> bool:
        """Whether a threat is so grave that the estimate means nothing until it is answered."""

    def estimate(self) -> int: ...

    def prospects(self) -> Iterable[tuple[int, Step]]:
        """Each move with the mover's estimate after it, the best first.

        Moves that lose to the next reply may be left out, so long as one move remains.
        """

    def forcing_steps(self, floor: int) -> Sequence[Step]:
        """Captures and threats that may lift the estimate above the floor, the best first."""

    def answers(self) -> Sequence[Step]:
        """The moves that may avert the danger, when `in_danger`. There is always at least one."""

    def concessions(self) -> Sequence[Step]:
        """The moves that are not answers, unless they lose to the next reply."""

    def after(self, step: Any) -> Self: ...

    def after_passing(self) -> Self | None:
        """The position after a null move, or None where zugzwang makes passing a false test."""
