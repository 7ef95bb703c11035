from celery import shared_task
from django.utils import timezone

from games.members import sign_ups


@shared_task
def delete_abandoned_sign_ups() -> None:
    sign_ups.delete_abandoned(timezone.now())
