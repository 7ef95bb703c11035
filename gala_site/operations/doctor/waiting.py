"""Waiting for another process, but not for ever."""

import time
from collections.abc import Callable


def happens(condition: Callable[[], bool], deadline: float) -> bool:
    """The deadline is by `time.monotonic`. The condition is tried at least once."""
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.1)
    return True
