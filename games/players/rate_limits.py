"""Allowances counted in the cache, whose increments are atomic across processes."""

import math
import time

from allauth.account.adapter import get_adapter
from django.core.cache import cache
from django.http import HttpRequest


def seconds_to_wait(purpose: str, request: HttpRequest, allowed: int, period: int) -> int:
    """Counts one request by this player or address. Zero means that it is within the allowance."""
    return count_request(purpose, request.user.pk or address_of(request), allowed, period)


def address_of(request: HttpRequest) -> str:
    return str(get_adapter().get_client_ip(request))


def count_request(purpose: str, who: int | str, allowed: int, period: int) -> int:
    key = f"rate:{purpose}:{who}"
    # The window opens with its first request, so that no burst can straddle two of them.
    window_end = cache.get_or_set(key, time.time() + period, period) or 0
    counter = f"{key}:{window_end}"
    try:
        count = cache.incr(counter)
    except ValueError:
        count = 1 if cache.add(counter, 1, period + 5) else cache.incr(counter)
    return 0 if count <= allowed else max(1, math.ceil(window_end - time.time()))
