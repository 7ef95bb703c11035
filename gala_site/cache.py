"""The cache holds rate limits. While Redis is down each process counts for itself, and the site goes on."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

_stand_in = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 50_000}})


def _surviving(method: str) -> Callable[..., Any]:
    def call(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, method)(self, *args, **kwargs)
        except RedisError:
            return getattr(_stand_in, method)(*args, **kwargs)

    return call


class SharedCache(RedisCache):
    add = _surviving("add")
    delete = _surviving("delete")
    get = _surviving("get")
    incr = _surviving("incr")
    set = _surviving("set")
