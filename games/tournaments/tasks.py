from celery import shared_task
from django.utils import timezone

from games.tournaments import starting


@shared_task
def start_due() -> None:
    starting.start_due(timezone.now())
