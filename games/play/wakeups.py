"""Tells other processes that the database has news. A lost word costs only time: they also look unasked."""

import logging
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress

from celery import current_app
from django.conf import settings
from django.db import transaction
from kombu.exceptions import OperationalError as BrokerDown
from redis import RedisError

from games.players import shared_redis

logger = logging.getLogger(__name__)

STREAM_CHANNEL = "gala:news"


class Gatherer:
    """Sends the first word at once, and those that follow hard on it together, after a pause."""

    def __init__(self, send: Callable[[set[str]], None], pause: float) -> None:
        self._send, self._pause = send, pause
        self._lock, self._is_pausing = threading.Lock(), False
        self._words: set[str] = set()

    def add(self, words: Iterable[str]) -> None:
        with self._lock:
            self._words.update(words)
            was_pausing, self._is_pausing = self._is_pausing, True
        if not was_pausing:
            self._flush()

    def _flush(self) -> None:
        with self._lock:
            words, self._words = self._words, set()
            self._is_pausing = bool(words)
        if words:
            try:
                self._send(words)
            finally:
                timer = threading.Timer(self._pause, self._flush)
                timer.daemon = True
                timer.start()


def wake(task: str) -> None:
    """After the commit."""
    transaction.on_commit(lambda: _tasks.add([task]), robust=True)


def wake_streams(player_ids: Iterable[int]) -> None:
    if settings.REDIS_URL:
        transaction.on_commit(lambda: _streams.add(map(str, player_ids)), robust=True)


def _send_tasks(tasks: set[str]) -> None:
    try:
        for task in tasks:
            current_app.send_task(task, retry=False, ignore_result=True)
    except BrokerDown:
        logger.warning("The broker does not answer. A sweep will do the work of %s.", ", ".join(tasks))


def _publish(player_ids: set[str]) -> None:
    with suppress(RedisError):
        shared_redis.client().publish(STREAM_CHANNEL, " ".join(player_ids))


_tasks, _streams = Gatherer(_send_tasks, pause=0.5), Gatherer(_publish, pause=0.1)
