"""Waiting for another process, but not for ever."""

import time
from collections.abc import Callable


def wait_until(condition: Callable[[], bool], deadline: float) -> bool:
    """Polls the condition, at least once, until it is true or the `time.monotonic` deadline passes."""
    while not condition():
        if time.monotonic() >= deadline:
            return False
        time.sleep(0.1)
    return True
