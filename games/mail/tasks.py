from celery import shared_task
from django.utils import timezone

from games.mail import reminders, retention, sending
from games.mail.inbound import delays, imap, replies


@shared_task
def send_letters() -> None:
    sending.send_due()


@shared_task
def send_reminders() -> None:
    reminders.sweep(timezone.now())


@shared_task
def process_replies() -> None:
    delays.note_open(delays.SITE, timezone.now())
    replies.process_due()


@shared_task
def poll_mailbox() -> None:
    imap.poll()


@shared_task
def delete_old_mail() -> None:
    retention.delete_old(timezone.now())
