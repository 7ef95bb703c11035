"""Redis, for callers that can do without it. If it is down or frozen, they wait for only one timeout.

The library takes 7 MB and a small site never needs it, so it is imported on first use.
"""

import threading
import time
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

Result = TypeVar("Result")

RETRY_SECONDS = 0.5


class Breaker:
    """A circuit breaker. Once it is tripped, only a background thread tries the server, until it answers."""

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


def connection_options() -> dict[str, Any]:
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    return {"socket_connect_timeout": 0.4, "socket_timeout": 0.4, "retry": Retry(NoBackoff(), 0)}


@cache
def client() -> "Redis":
    from redis import Redis

    return Redis.from_url(settings.REDIS_URL, **connection_options())


def attempt(in_redis: Callable[[], Result], *, otherwise: Callable[[], Result]) -> Result:
    if settings.REDIS_URL and not _breaker.is_tripped:
        from redis import RedisError

        try:
            return in_redis()
        except RedisError:
            _breaker.trip()
    return otherwise()


def _is_answering() -> bool:
    from redis import RedisError

    try:
        return bool(client().ping())
    except RedisError:
        return False


_breaker = Breaker(_is_answering)
