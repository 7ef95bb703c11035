"""Celery's configuration.

Tasks only wake workers: the work is stored in the database, where sweeps find it.
"""

import os
import warnings

from celery import Celery
from celery.exceptions import SecurityWarning

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gala_site.settings")
# Django's checks load the code of every page, which a worker rarely needs.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
warnings.filterwarnings("ignore", category=SecurityWarning)  # advice on flags that `gala serve` does not have

SWEEP_SECONDS = 5


def configure(app: Celery) -> None:
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.conf.update(
        task_ignore_result=True,
        # So that mail never waits for a receiver, or for the computer to think.
        task_routes={
            "games.webhooks.*": {"queue": "webhooks"},
            "games.push.*": {"queue": "webhooks"},
            "games.play.tasks.recompute_ratings": {"queue": "bots"},
            "gala_site.tasks.examine_if_asked": {"queue": "webhooks"},
            "games.bots.*": {"queue": "bots"},
            "games.archive.*": {"queue": "bots"},
            "games.learning.*": {"queue": "bots"},
        },
        task_publish_retry=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        worker_prefetch_multiplier=64,
        beat_scheduler="celery.beat:Scheduler",  # in memory: there is no schedule file to corrupt
        beat_schedule={
            # A sweep that is still queued when later ones are due is redundant, so it expires.
            task: {"task": task, "schedule": seconds, "options": {"expires": 6 * seconds}}
            for task, seconds in {
                "games.mail.tasks.process_replies": SWEEP_SECONDS,
                "games.play.tasks.sweep_clocks": SWEEP_SECONDS,
                "games.play.tasks.recompute_ratings": 30,
                "games.leagues.tasks.start_seasons": 20,
                "games.tournaments.tasks.start_due": 20,
                "games.matchmaking.tasks.pair_offers": 20,
                "games.matchmaking.tasks.tell_of_lobby_posts": 20,
                "games.play.tasks.dispatch_events": SWEEP_SECONDS,
                "games.mail.tasks.send_reminders": SWEEP_SECONDS,
                "games.mail.tasks.queue_club_mail": SWEEP_SECONDS,
                "games.mail.tasks.send_letters": SWEEP_SECONDS,
                "games.webhooks.tasks.deliver": SWEEP_SECONDS,
                "games.push.tasks.send_pushes": SWEEP_SECONDS,
                "games.bots.tasks.answer": SWEEP_SECONDS,
                "games.archive.tasks.index_games": 30,
                "games.learning.tasks.make_reviews": 30,
                "games.learning.tasks.coach": 60,
                "games.learning.tasks.find_puzzles": 30,
                "games.bots.tasks.delete_old_visitors": 3600,
                "games.play.tasks.delete_old_events": 3600,
                "games.idempotency.tasks.delete_old_responses": 3600,
                "gala_site.tasks.examine_if_asked": 60,
                "games.mail.tasks.poll_mailbox": 15,
                "games.mail.tasks.delete_old_mail": 3600,
            }.items()
        },
    )
