from celery import shared_task
from django.utils import timezone

from games.learning import coach as coaching
from games.learning.reviews import making


@shared_task
def make_reviews() -> None:
    making.make_due()


@shared_task
def coach() -> None:
    coaching.send_due(timezone.now())
