"""How many days of vacation a player has. Pure, and derived from the vacations that they took."""

import math
from collections.abc import Iterable
from datetime import datetime

from games.play.clocks.arithmetic import DAY, Span

AT_FIRST, AT_MOST = 20, 30
ONE_MORE_EVERY = 8 * DAY


def days_in(vacation: Span) -> int:
    """The days that a vacation costs. A day that has begun counts in full."""
    return math.ceil((vacation[1] - vacation[0]) / DAY)


def days_left(joined: datetime, vacations: Iterable[Span], now: datetime) -> int:
    days, counted = AT_FIRST, 0
    for vacation in [*sorted(vacations), (now, now)]:
        earned = max(counted, (vacation[0] - joined) // ONE_MORE_EVERY)
        days, counted = min(days + earned - counted, AT_MOST) - days_in(vacation), earned
    return max(days, 0)
