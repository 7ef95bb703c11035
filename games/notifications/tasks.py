from celery import shared_task
from django.utils import timezone

from games.notifications.reminders import sending


@shared_task(name="games.mail.tasks.send_reminders")  # queued messages carry this name
def send_reminders() -> None:
    sending.sweep(timezone.now())
