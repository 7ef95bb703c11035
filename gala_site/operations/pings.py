"""Asks whether a worker reads a queue. Answers come through Redis or a file, so they need no database."""

from pathlib import Path
from uuid import UUID, uuid4

from celery import current_app
from django.conf import settings

from games.core import shared_redis

TASK = "gala_site.tasks.answer_ping"


def send(queue: str, seconds: float) -> UUID:
    ping = uuid4()
    current_app.send_task(TASK, [str(ping)], queue=queue, expires=seconds, retry=False, ignore_result=True)
    return ping


def answer(ping: UUID) -> None:
    if settings.REDIS_URL:
        shared_redis.client().set(f"gala:ping:{ping}", "", ex=600)
    else:
        _file(ping).touch()


def take_answer(ping: UUID) -> bool:
    if settings.REDIS_URL:
        return bool(shared_redis.client().delete(f"gala:ping:{ping}"))
    try:
        _file(ping).unlink()
    except FileNotFoundError:
        return False
    return True


def _file(ping: UUID) -> Path:
    return Path(settings.GALA_DATA_DIR) / f"ping-{ping}"
