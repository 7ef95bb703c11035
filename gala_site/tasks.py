"""The task with which a worker shows that it is running."""

from uuid import UUID

from celery import shared_task

from gala_site.operations import pings


@shared_task
def answer_ping(ping: str) -> None:
    pings.answer(UUID(ping))
