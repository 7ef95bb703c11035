"""The one task that belongs to no game: a worker's sign of life."""

from uuid import UUID

from celery import shared_task

from gala_site.operations import pings


@shared_task
def answer_ping(ping: str) -> None:
    pings.answer(UUID(ping))
