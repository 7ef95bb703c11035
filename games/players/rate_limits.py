"""Allowances counted in Redis. Without it, or while it is down, each process counts for itself."""

import math
import time
from contextlib import suppress
from typing import cast

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError

from games.players import shared_redis

_COUNT = """local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}"""


def seconds_to_wait(purpose: str, request: HttpRequest, allowed: int, period: int) -> int:
    """Counts one request by this player or address. Zero means that it is within the allowance."""
    return count_request(purpose, request.user.pk or address_of(request), allowed, period)


def address_of(request: HttpRequest) -> str:
    return str(get_adapter().get_client_ip(request))


def count_request(purpose: str, who: int | str, allowed: int, period: int) -> int:
    """The window opens with its first request, so that no burst can straddle two of them."""
    key = f"rate:{purpose}:{who}"
    count, seconds_left = _count_in_redis(key, period) or _count_in_this_process(key, period)
    return 0 if count <= allowed else max(1, math.ceil(seconds_left))


def _count_in_redis(key: str, period: int) -> tuple[int, float] | None:
    if settings.REDIS_URL:
        with suppress(RedisError):
            count, milliseconds = cast(list[int], shared_redis.client().eval(_COUNT, 1, key, str(period)))
            return count, milliseconds / 1000
    return None


def _count_in_this_process(key: str, period: int) -> tuple[int, float]:
    window_end = cache.get_or_set(key, time.time() + period, period) or 0
    counter = f"{key}:{window_end}"
    try:
        count = cache.incr(counter)
    except ValueError:
        count = 1 if cache.add(counter, 1, period + 5) else cache.incr(counter)
    return count, window_end - time.time()
