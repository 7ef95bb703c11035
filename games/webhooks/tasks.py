import threading

from celery import shared_task

from games.webhooks import delivery

# Fewer than the worker's threads, so that slow receivers leave some for its other queue.
_senders = threading.BoundedSemaphore(4)


@shared_task
def deliver() -> None:
    if _senders.acquire(blocking=False):
        try:
            delivery.deliver_due()
        finally:
            _senders.release()
