"""A circuit breaker: keeps requests from waiting, one after another, for a server that does not answer."""

import threading
import time
from collections.abc import Callable

RETRY_SECONDS = 0.5


class Breaker:
    """Once it is tripped, only a background thread tries the server, until the server answers again."""

    def __init__(self, is_answering: Callable[[], bool]) -> None:
        self._is_answering, self._watching = is_answering, threading.Lock()

    @property
    def is_tripped(self) -> bool:
        return self._watching.locked()

    def trip(self) -> None:
        if self._watching.acquire(blocking=False):
            threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        try:
            while not self._is_answering():
                time.sleep(RETRY_SECONDS)
        finally:
            self._watching.release()
