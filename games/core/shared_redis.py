"""Redis, for callers that can do without it. If it is down or frozen, they wait for only one timeout."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from games.core.breaker import Breaker

Result = TypeVar("Result")

CONNECTION = {"socket_connect_timeout": 0.4, "socket_timeout": 0.4, "retry": Retry(NoBackoff(), 0)}


@cache
def client() -> redis.Redis:
    return redis.Redis.from_url(settings.REDIS_URL, **CONNECTION)


def attempt(in_redis: Callable[[], Result], *, otherwise: Callable[[], Result]) -> Result:
    if settings.REDIS_URL and not _breaker.is_tripped:
        try:
            return in_redis()
        except redis.RedisError:
            _breaker.trip()
    return otherwise()


def _is_answering() -> bool:
    try:
        return bool(client().ping())
    except redis.RedisError:
        return False


_breaker = Breaker(_is_answering)
