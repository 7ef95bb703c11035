"""Wakes the open streams of one process: through Redis, and by one poll for all of them."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

import redis.asyncio
from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from games.core.refusal import Refusal
from games.core.wakeups import STREAM_CHANNEL
from games.play.models import Event
from games.players import grants

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

MAX_STREAMS = 20_000
POLL_SECONDS = 0.3
SLOW_POLL_SECONDS = 3  # behind Redis, for lost messages; and for revoked tokens
LOOK_BACK = timedelta(minutes=1)  # longer than any transaction, which may commit its events late

_threads = ThreadPoolExecutor(2, "stream")


async def in_database(function: Callable[..., Result], *arguments: Any) -> Result:
    def run() -> Result:
        try:
            return function(*arguments)
        finally:
            connection.close()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


@dataclass(eq=False, slots=True)
class Listener:
    secret: str
    has_news: asyncio.Event = field(default_factory=asyncio.Event)
    is_closed: bool = False

    def close(self) -> None:
        self.is_closed = True
        self.has_news.set()


class Hub:
    def __init__(self) -> None:
        self._listeners: dict[int, set[Listener]] = defaultdict(set)
        self._count = 0
        self._tasks: list[asyncio.Task[None]] = []
        self._is_subscribed = False

    def check_room(self, player_id: int) -> None:
        if len(self._listeners.get(player_id, ())) >= settings.GALA_API_RATE[0]:
            raise Refusal("limit_reached", "You have too many streams open. One carries all your games.")
        if self._count >= MAX_STREAMS:
            raise Refusal("unavailable", "This server has no room for another stream. Poll /events for now.")

    @contextmanager
    def listening(self, player_id: int, secret: str) -> Iterator[Listener]:
        listener = Listener(secret)
        listener.has_news.set()  # for whatever came before it was listed here
        self._listeners[player_id].add(listener)
        self._count += 1
        if not self._tasks:
            loops = [self._poll(), self._subscribe()] if settings.REDIS_URL else [self._poll()]
            self._tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            yield listener
        finally:
            self._count -= 1
            self._listeners[player_id].discard(listener)
            if not self._listeners[player_id]:
                del self._listeners[player_id]

    def _wake(self, player_id: int) -> None:
        for listener in self._listeners.get(player_id, ()):
            listener.has_news.set()

    async def _poll(self) -> None:
        seen: dict[int, int] = {}
        checked_tokens, last_poll = time.monotonic(), timezone.now()
        while True:
            await asyncio.sleep(SLOW_POLL_SECONDS if self._is_subscribed else POLL_SECONDS)
            began = timezone.now()
            if not self._listeners:
                last_poll = began
                continue
            recent = Event.objects.filter(created_at__gt=last_poll - LOOK_BACK).values_list("pk", "player")
            try:
                found: dict[int, int] = await in_database(dict, recent)
                for key in found.keys() - seen.keys():
                    self._wake(found[key])
                seen, last_poll = found, began
                if time.monotonic() - checked_tokens >= SLOW_POLL_SECONDS:
                    checked_tokens = time.monotonic()
                    await self._close_revoked()
            except Error as error:
                logger.warning("The streams could not look for events: %s", error)

    async def _close_revoked(self) -> None:
        listeners = [listener for group in self._listeners.values() for listener in group]
        valid = await in_database(grants.still_valid, {listener.secret for listener in listeners})
        for listener in listeners:
            if listener.secret not in valid:
                listener.close()

    async def _subscribe(self) -> None:
        while True:
            try:
                async with (
                    redis.asyncio.from_url(settings.REDIS_URL) as client,
                    client.pubsub() as subscription,
                ):
                    await subscription.subscribe(STREAM_CHANNEL)
                    self._is_subscribed = True
                    while True:
                        if message := await subscription.get_message(
                            ignore_subscribe_messages=True, timeout=3
                        ):
                            for player_id in filter(bytes.isdigit, message["data"].split()):
                                self._wake(int(player_id))
            except (redis.RedisError, OSError):
                self._is_subscribed = False
                await asyncio.sleep(SLOW_POLL_SECONDS)
