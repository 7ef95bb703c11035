"""Clock arithmetic. Pure: time is an argument."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MAX_DAYS_PER_MOVE = 14
DEFAULT_CLOCK = {"days_per_move": 3}


@dataclass(frozen=True)
class Clock:
    days_per_move: int

    def __str__(self) -> str:
        return f"{self.days_per_move} day{'s' * (self.days_per_move != 1)} per move"


def deadline(clock: Clock, turn_started_at: datetime) -> datetime:
    return turn_started_at + timedelta(days=clock.days_per_move)
