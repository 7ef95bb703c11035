"""The parts that make up the service. `gala serve` runs them together, and `gala run` one of them."""

import logging
import os
import resource
import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib import import_module
from threading import Thread
from typing import Any

from celery.beat import Service
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.template import engines
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from gala_site.celery import app
from gala_site.service.garbage import collect_less

logger = logging.getLogger(__name__)

NAMES = ("web", "stream", "worker", "slow-worker", "beat", "listener")

# Celery imports these only once a worker starts or a task is sent.
_IMPORTED_LATE = (
    "celery.app.amqp",
    "celery.apps.worker",
    "celery.worker.consumer",
    "kombu.transport.virtual",
)


def load_shared_code() -> None:
    """Imports what several parts need, so that processes that are forked afterwards share one copy.

    Importing these modules must start no thread and open no connection, since neither survives a fork.
    """
    reverse("home")  # imports every view, and compiles the routes
    engines.all()  # imports every template tag
    for module in _IMPORTED_LATE:
        import_module(module)
    if settings.REDIS_URL:
        import_module("kombu.transport.redis")
    app.loader.import_default_modules()
    app.finalize()


def web(host: str, port: int, processes: int = 1) -> None:
    import_module(settings.ROOT_URLCONF)  # before Granian forks its processes, so that they share it
    collect_less()
    Granian(
        "gala_site.asgi:application",
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        workers=processes,
        workers_kill_timeout=2,
        backpressure=30_000,
        websockets=False,
        log_level=LogLevels.error,
    ).serve(target_loader=_load_application, wrap_loader=False)


def _load_application() -> Any:
    # Granian's own loader would put the working folder on Python's path.
    return import_module("gala_site.asgi").application


def worker(*beside: Callable[[], None]) -> None:
    """Other parts may run `beside` it as threads, where they take far less memory than as processes."""
    if beside:
        sys.setswitchinterval(0.001)  # as in the web server, so that a busy thread delays the others less
    _work(beside, concurrency=4)


def slow_worker() -> None:
    _work([], concurrency=21, queues=["webhooks", "bots"], hostname="slow")


def _work(beside: Iterable[Callable[[], None]], **options: Any) -> None:
    celery_worker = app.Worker(
        pool_cls="threads",
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
        **options,
    )
    for part in beside:
        Thread(target=_run_as_thread, args=[part], name=part.__name__, daemon=True).start()
    celery_worker.start()
    sys.exit(celery_worker.exitcode)


def _run_as_thread(part: Callable[[], None]) -> None:
    """If it ends, the process stops too, or nobody would notice that the part is missing."""
    try:
        part()
    except ImproperlyConfigured as error:
        logger.error("%s", error)
    except Exception:
        logger.exception("The %s failed", part.__name__)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)


def beat() -> None:
    app.Beat(quiet=True).run()


def embedded_beat() -> None:
    """For a thread, which cannot set the signal handlers that `beat` does."""
    # Celery's own thread for this would wake every second. `Service` does not read the setting itself.
    Service(app, scheduler_cls=app.conf.beat_scheduler).start()


def listener() -> None:
    call_command("listen")


def allow_many_connections() -> None:
    """Raises the limit on open files: each stream takes one, and the usual limit is 1,024 or fewer."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 32_768 if hard < 0 else min(hard, 32_768)), hard)
        )
