"""Limits the time and the positions that one search may take."""

from collections.abc import Callable

from games.engine.levels import Level

Clock = Callable[[], float]

CLOCK_INTERVAL = 64  # positions between looks at the clock, which costs more than counting


class Exhausted(Exception):
    """Raised to end the search when its budget is spent."""


class Budget:
    """The time and the positions that one move may cost."""

    def __init__(self, level: Level, clock: Clock) -> None:
        self.positions = 0
        self._most_positions = level.positions
        self._clock = clock
        self._deadline = clock() + level.seconds

    def spend(self) -> None:
        self.positions += 1
        if not self.positions % CLOCK_INTERVAL and (
            self.positions >= self._most_positions or self._clock() >= self._deadline
        ):
            raise Exhausted
