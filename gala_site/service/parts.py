"""The processes that make up the service. `gala serve` runs them together, and `gala run` one of them."""

import resource
import sys
from contextlib import suppress

from gala_site.service import launcher

NAMES = ("web", "stream", "worker", "slow-worker", "beat", "listener")

_WORKER = (
    "celery --quiet --app gala_site.celery worker --pool threads "
    "--without-gossip --without-mingle --without-heartbeat"
)
_WEB = "granian gala_site.asgi:application --interface asginl --backpressure 30000 --no-ws --log-level error"


def command(part: str, host: str, port: int, *, supervisor: int = 0, processes: int = 1) -> list[str]:
    web = f"{_WEB} --workers-kill-timeout 2 --host {host} --port {port} --workers {processes}"
    words = {
        "web": web,
        # The same program as "web". The proxy sends the long connections to this one.
        "stream": web,
        "worker": f"{_WORKER} --concurrency=4",
        "slow-worker": f"{_WORKER} --concurrency=17 --queues=webhooks,bots --hostname=slow",
        "beat": "celery --quiet --app gala_site.service.beat beat",
        "listener": "gala_site listen",
    }
    return launching(*words[part].split(), supervisor=supervisor)


def launching(module: str, *arguments: str, supervisor: int = 0) -> list[str]:
    return [sys.executable, "-P", launcher.__file__, str(supervisor), module, *arguments]


def allow_many_connections() -> None:
    """Raises the limit on open files: each stream takes one, and the usual limit is 1,024 or fewer."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 32_768 if hard < 0 else min(hard, 32_768)), hard)
        )
