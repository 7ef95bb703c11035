"""Real servers on free loopback ports. A test that needs a missing program is skipped by its name."""

import email
import email.policy
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from aiosmtpd.controller import Controller

from tests.support import migrated

_held_ports = []


def free_port():
    """A port that nobody else is given for as long as this process runs, even while its server is down.

    A socket stays bound to it without listening. On Linux, a server that sets SO_REUSEADDR, as all of
    these do, can still listen there. Other systems would refuse that, so there the port is let go.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    port = holder.getsockname()[1]
    if sys.platform == "linux":
        _held_ports.append(holder)
    else:
        holder.close()
    return port


def wait_for(condition, what, seconds=40, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}"
        time.sleep(pause)
    return found


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name, wanted):
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    return shutil.which(name, path=os.pathsep.join(folders)) or pytest.skip(
        f"needs {wanted}: no {name} found"
    )


class Server:
    user = None

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="gala-server-"))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        quiet = subprocess.DEVNULL
        self.process = subprocess.Popen(
            self.command(), cwd=self.folder, user=self.user, stdout=quiet, stderr=quiet
        )
        wait_for(self.is_ready, type(self).__name__)

    def is_ready(self):
        return is_listening(self.port)

    def stop(self):
        self.process.terminate()
        self.process.wait()

    @contextmanager
    def frozen(self):
        """Its main process keeps the port and the connections, and answers nothing."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [
            program("redis-server", "Redis"),
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
        ]


class Postgres(Server):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root

    def __init__(self, durable=False):
        initdb = program("initdb", "PostgreSQL")
        super().__init__()
        self.durable = durable
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [
            initdb,
            "-D",
            "data",
            "-U",
            "gala",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [program("postgres", "PostgreSQL"), *options, *([] if self.durable else ["-F"])]

    def is_ready(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def stop(self):
        self.process.send_signal(2)  # a fast shutdown, which does not wait for clients
        self.process.wait()

    def url(self, database):
        return f"postgres://gala@127.0.0.1:{self.port}/{database}"

    def new_database(self, template="template1"):
        name = f"gala_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def migrated_database(self):
        url, dump = self.new_database(), migrated.postgres_dump(self, program("pg_dump", "PostgreSQL"))
        load = [program("psql", "PostgreSQL"), "--set", "ON_ERROR_STOP=1", "--file", dump, url]
        subprocess.run(load, check=True, capture_output=True)
        return url


class MailServer:
    """Keeps what it is sent. Set `reply` to refuse every recipient with that line, or `receipt` to keep
    a mail and yet answer otherwise."""

    receipt = "250 OK"

    def __init__(self):
        self.port, self.messages, self.sessions, self.reply = free_port(), [], set(), None
        self.url = f"smtp://127.0.0.1:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self):
        self.controller = Controller(self, hostname="127.0.0.1", port=self.port)
        self.controller.start()

    def stop(self):
        self.controller.stop(no_assert=True)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not self.reply:
            envelope.rcpt_tos.append(address)
        return self.reply or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.sessions.add(session.peer)
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.receipt

    def take(self, to, saying):
        def find():
            return next((m for m in self.messages if to in m["To"] and saying in text_of(m)), None)

        message = wait_for(find, f"a mail to {to} that says {saying!r}")
        self.messages.remove(message)
        return message


def text_of(message):
    return message.get_body(["plain"]).get_content()
