"""Checks the broker, both kinds of worker, and beat."""

import time
from collections.abc import Iterator
from datetime import datetime
from functools import partial

from django.conf import settings
from kombu.exceptions import OperationalError as BrokerDown
from redis import RedisError

from gala_site.operations import pings
from gala_site.operations.doctor.findings import Finding, failed, needs, passed
from gala_site.operations.doctor.waiting import wait_until
from gala_site.settings.schedule import SWEEP_SECONDS
from games.core import shared_redis
from games.play.models import Heartbeat

_WORKERS = {"Worker": ("worker", ["celery"]), "Slow worker": ("slow-worker", ["webhooks", "bots"])}


def check(migrations: Finding, seconds: float) -> Iterator[Finding]:
    """Asks all of the processes at once, so that they share one waiting time."""
    deadline = time.monotonic() + seconds
    last_sweep = _last_sweep() if migrations.has_passed else None
    try:
        broker, worker, slow_worker = _broker_and_workers(seconds, deadline)
    except (BrokerDown, RedisError, OSError) as error:
        advice = (
            "Start Redis, and check REDIS_URL."
            if settings.REDIS_URL
            else "Run Gala as the user who owns GALA_DATA_DIR."
        )
        broker = failed("Broker", f"It takes no task: {error}", advice)
        worker, slow_worker = (needs(name, broker) for name in _WORKERS)
    yield from (broker, worker, slow_worker)
    if obstacle := next((each for each in (migrations, broker, worker) if not each.has_passed), None):
        yield needs("Beat", obstacle)
    elif wait_until(lambda: _last_sweep() != last_sweep, deadline + SWEEP_SECONDS):
        yield passed("Beat", "The clocks were swept just now.")
    else:
        yield failed("Beat", "The clocks are not being swept.", _how_to_start("beat"))


def _broker_and_workers(seconds: float, deadline: float) -> Iterator[Finding]:
    if settings.REDIS_URL:
        shared_redis.client().ping()  # its error says more than Celery's
    sent = {name: [pings.send(queue, seconds) for queue in queues] for name, (_, queues) in _WORKERS.items()}
    yield passed("Broker", "Redis takes tasks." if settings.REDIS_URL else "The queue of files takes tasks.")
    for name, (part, _) in _WORKERS.items():
        answers = [wait_until(partial(pings.take_answer, ping), deadline) for ping in sent[name]]
        if all(answers):
            yield passed(name, "It answered a task.")
        else:
            yield failed(name, f"It answered no task within {seconds:g} s.", _how_to_start(part))


def _last_sweep() -> datetime | None:
    return Heartbeat.objects.values_list("at", flat=True).first()


def _how_to_start(part: str) -> str:
    return f"Start or restart `gala serve`, or `gala run {part}`, and read its log."
