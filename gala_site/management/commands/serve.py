"""`gala serve`: migrates, and then runs all parts of the service together."""

import os
import shutil
import socket
from argparse import ArgumentParser
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections

from gala_site.service import parts
from gala_site.service.supervisor import PartDied, supervise
from gala_site.settings.environment import is_loopback
from games.club.first_run import setup_notice
from games.players.management.schema import migrate_quietly


class Command(BaseCommand):
    help = "Migrates the database, then runs the whole service until Ctrl-C or SIGTERM."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", default=8000, type=int, help="the port to listen on")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        bracketed = f"[{host}]" if ":" in host else host
        self._site_url = (
            settings.GALA_SITE_URL if os.environ.get("GALA_SITE_URL") else f"http://{bracketed}:{port}"
        )
        on_loopback = is_loopback(host) and is_loopback(urlsplit(self._site_url).hostname or "")
        if not os.environ.get("EMAIL_URL", "").strip() and not on_loopback:
            raise CommandError(
                "Set EMAIL_URL, such as smtp://127.0.0.1:25. The local mailbox shows everybody's mail, "
                "so it exists only while the site is bound to and addressed as loopback."
            )
        self._address = _free_address(host, port)
        self._listener = settings.GALA_SMTP_LISTEN and _free_address(*settings.GALA_SMTP_LISTEN)
        migrate_quietly()
        self._setup_notice = setup_notice(self._site_url)
        connections.close_all()
        # Queued wake-ups can go: the sweeps find the same work, and a power cut may have left one half
        # written.
        shutil.rmtree(settings.GALA_DATA_DIR / "queue", ignore_errors=True)
        parts.allow_many_connections()
        names = ["web", "worker", "slow-worker", "beat"] + ["listener"] * bool(self._listener)
        commands = {name: parts.command(name, *self._address, supervisor=os.getpid()) for name in names}
        self._announced = False
        try:
            supervise(commands, os.environ | {"GALA_SITE_URL": self._site_url}, self._announce)
        except PartDied as error:
            raise CommandError(error) from None

    def _announce(self) -> None:
        if self._announced or not _is_healthy(*self._address):
            return
        if self._listener and not _is_listening(*self._listener):
            return
        self._announced = True
        self.stdout.write(f"Gala is ready at {self._site_url}")
        if settings.GALA_LOCAL_MAILBOX:
            self.stdout.write(f"Its mail lands in {self._site_url}/mailbox")
        if self._setup_notice:
            self.stdout.write(self._setup_notice)
        self.stdout.write(f"Its data is kept in {settings.GALA_DATA_DIR}. Ctrl-C stops it.")
        self.stdout.flush()


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Checks that the port is free.

    The web server shares ports, so a second site would start without an error.
    """
    if not 0 < port < 65536:
        raise CommandError("--port must be from 1 to 65535.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return probe.getsockname()[0], port
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host} port {port} ({error.strerror}). Choose another."
        ) from None


def _is_healthy(host: str, port: int) -> bool:
    connection = HTTPConnection(_reachable(host), port, timeout=1)
    with suppress(OSError, HTTPException):
        connection.request("GET", "/healthz", headers={"Connection": "close"})
        return connection.getresponse().status == 200
    return False


def _is_listening(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((_reachable(host), port), timeout=1):
        return True
    return False


def _reachable(host: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
