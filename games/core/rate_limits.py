"""Rate limits, counted in Redis. Without Redis, or while it is down, each process counts for itself."""

import ipaddress
import math
import threading
import time
from collections.abc import Mapping
from typing import Any, cast

from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest

from games.core import shared_redis

_COUNT = """local count = redis.call('INCRBY', KEYS[1], ARGV[2])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}"""

_counting = threading.Lock()


def seconds_to_wait(purpose: str, request: HttpRequest, allowed: int, period: int) -> int:
    """Counts one request by this player or address. Zero means that it is within the allowance."""
    return count_request(purpose, requester(request), allowed, period)


def requester(request: HttpRequest) -> int | str:
    return request.user.pk or address_of(request)


def address_of(request: HttpRequest) -> str:
    return client_address(request.META)


def client_address(environ: Mapping[str, Any]) -> str:
    """The client's address, as the proxies report it.

    For IPv6 it is the /64 network, which one household shares.
    """
    hops = [*environ.get("HTTP_X_FORWARDED_FOR", "").split(","), environ["REMOTE_ADDR"]]
    text = str(hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT :][0].strip() or hops[-1])
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text[:50]
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def count_request(purpose: str, who: int | str, allowed: int, period: int, *, weight: int = 1) -> int:
    """Counts a request. A window starts with its first request, so that a burst cannot span two windows."""
    key = f"rate:{purpose}:{who}"
    count, milliseconds_left = shared_redis.attempt(
        lambda: cast(list[int], shared_redis.client().eval(_COUNT, 1, key, str(period), str(weight))),
        otherwise=lambda: _count_in_this_process(key, period, weight),
    )
    return 0 if count <= allowed else max(1, math.ceil(milliseconds_left / 1000))


def _count_in_this_process(key: str, period: int, weight: int) -> list[int]:
    cache, now = caches["process"], time.time()
    with _counting:
        count, window_end = cache.get(key, (0, now + period))
        cache.set(key, (count + weight, window_end), window_end - now)
    return [count + weight, math.ceil((window_end - now) * 1000)]
