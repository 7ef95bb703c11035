"""The tasks of the doctor: a worker shows that it is running, or examines the site for the desk."""

from uuid import UUID

from celery import shared_task

from gala_site.desk import checks
from gala_site.operations import pings


@shared_task
def answer_ping(ping: str) -> None:
    pings.answer(UUID(ping))


@shared_task
def examine_if_asked() -> None:
    checks.examine_if_asked()
