import threading

from celery import shared_task
from django.utils import timezone

from games.bots import answering, practice

# Threads share one core. Two, so that a long thought does not hold up every quick one.
_thinkers = threading.BoundedSemaphore(2)


@shared_task
def answer() -> None:
    if _thinkers.acquire(blocking=False):
        try:
            answering.answer_due()
        finally:
            _thinkers.release()


@shared_task
def delete_old_visitors() -> None:
    practice.delete_old_visitors(timezone.now())
