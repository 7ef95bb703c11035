"""Tells the web processes whose streams have news. A lost nudge costs only time, since they also poll."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import redis
from django.conf import settings
from django.db import transaction
from redis.backoff import NoBackoff
from redis.retry import Retry

CHANNEL = "gala:news"


def nudge(player_ids: Iterable[int]) -> None:
    message = " ".join(map(str, player_ids))

    def publish() -> None:
        with suppress(redis.RedisError):
            _client().publish(CHANNEL, message)

    if settings.REDIS_URL:
        transaction.on_commit(publish, robust=True)


@cache
def _client() -> redis.Redis:
    once = Retry(NoBackoff(), 0)
    return redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1, retry=once)
