from celery import shared_task

from games.mail import sending


@shared_task
def send_letters() -> None:
    sending.send_due()
