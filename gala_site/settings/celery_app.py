"""Celery's configuration.

Tasks only wake workers: the work is stored in the database, where sweeps find it.
"""

import os
import warnings

from celery import Celery
from celery.exceptions import SecurityWarning

from gala_site.settings.schedule import CHORES, SWEEPS, lifetime

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gala_site.settings")
warnings.filterwarnings("ignore", category=SecurityWarning)  # advice on flags that `gala serve` does not have


def configure(app: Celery) -> None:
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.conf.update(
        task_ignore_result=True,
        # So that mail never waits for a receiver, or for the computer to think.
        task_routes={
            "games.messaging.webhooks.*": {"queue": "webhooks"},
            "games.messaging.push.*": {"queue": "webhooks"},
            "games.links.*": {"queue": "webhooks"},
            "games.play.tasks.recompute_ratings": {"queue": "bots"},
            "gala_site.tasks.examine_if_asked": {"queue": "webhooks"},
            "gala_site.tasks.back_up_if_due": {"queue": "webhooks"},
            "games.play.bots.*": {"queue": "bots"},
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
            **{
                f"sweeps-{seconds}": _every(seconds, "gala_site.tasks.start_sweeps", seconds)
                for seconds in SWEEPS
            },
            **{task: _every(seconds, task) for task, seconds in CHORES.items()},
        },
    )


def _every(seconds: int, task: str, *arguments: int) -> dict[str, object]:
    return {"task": task, "args": arguments, "schedule": seconds, "options": {"expires": lifetime(seconds)}}
