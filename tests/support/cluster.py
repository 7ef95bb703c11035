"""What deploy/compose.yaml describes, as plain processes on loopback, behind Caddy with deploy/Caddyfile."""

import json
import os
import signal
import subprocess
from contextlib import ExitStack, suppress

import psycopg
import requests
import yaml
from psycopg.rows import dict_row

from tests.support.servers import MailServer, Postgres, Redis, free_port, is_listening, program, wait_for
from tests.support.service import ROOT, Service

COMPOSE = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]
COPIES = {"web": 2, "stream": 1, "worker": 2, "slow-worker": 1, "beat": 1, "listener": 1}
METRICS_TOKEN = "m" * 20


class Cluster(Service):
    """Processes are named like "web-1"."""

    def __init__(self, folder, **settings):
        super().__init__(folder, **settings)
        self.url, self.listener = f"https://localhost:{self.port}", free_port()
        self.ports = {name: free_port() for name in ("web-1", "web-2", "stream-1")}
        self.certificate = str(self.folder / "caddy/pki/authorities/local/root.crt")
        self.running, self._servers = {}, ExitStack()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def start(self):
        self.postgres, self.redis, self.smtp = (
            self._servers.enter_context(each()) for each in (Postgres, Redis, MailServer)
        )
        self.database = self.postgres.migrated_database()
        self.environment |= COMPOSE["web"]["environment"] | {
            "GALA_SITE_URL": self.url,
            "GALA_SMTP_LISTEN": f"127.0.0.1:{self.listener}",
            "GALA_WEB_PROCESSES": "1",
            "GALA_METRICS_TOKEN": METRICS_TOKEN,
            "DATABASE_URL": self.database,
            "REDIS_URL": self.redis.url,
            "EMAIL_URL": self.smtp.url,
        }
        self.run(*COMPOSE["migrate"]["command"].split(), check=True)
        for part, copies in COPIES.items():
            for number in range(1, copies + 1):
                self.launch(f"{part}-{number}")
        self._spawn("caddy", [program("caddy", "Caddy"), "run", "--config", self._proxy_configuration()])
        wait_for(self.is_ready, "the cluster", 120)

    def stop(self):
        for name in list(self.running):
            self.kill(name)
        self._servers.close()

    def launch(self, name):
        words = COMPOSE[name.rpartition("-")[0]]["command"].replace("0.0.0.0", "127.0.0.1").split()
        self._spawn(
            name, [*self.command, *words, *(["--port", str(self.ports[name])] if name in self.ports else [])]
        )

    def kill(self, name):
        process = self.running.pop(name)
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def is_ready(self):
        with suppress(OSError):
            return all(map(is_listening, [*self.ports.values(), self.listener])) and self.get("/readyz").ok
        return False

    def get(self, path, **options):
        return requests.get(self.url + path, verify=self.certificate, timeout=30, **options)

    def sql(self, query, *values):
        with psycopg.connect(self.database, autocommit=True) as connection:
            cursor = connection.execute(query, values or None)
            return cursor.fetchall() if cursor.description else None

    def rows(self, query):
        with psycopg.connect(self.database, row_factory=dict_row) as connection:
            return connection.execute(query).fetchall()

    def _spawn(self, name, command):
        environment = self.environment | {
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
        }
        with (self.folder / "serve.log").open("a") as log:
            self.running[name] = subprocess.Popen(
                command, env=environment, cwd=self.folder, stdout=log, stderr=log, process_group=0
            )

    def _proxy_configuration(self):
        """The real one, kept off every other port and interface, and out of this machine's trust store."""
        web, other_web, stream = (f"127.0.0.1:{port}" for port in self.ports.values())
        environment = self.environment | {"GALA_WEB": f"{web} {other_web}", "GALA_STREAM": stream}
        adapt = [program("caddy", "Caddy"), "adapt", "--config", ROOT / "deploy/Caddyfile"]
        configuration = json.loads(
            subprocess.run(adapt, env=environment, check=True, capture_output=True).stdout
        )
        [server] = configuration["apps"]["http"]["servers"].values()
        server |= {"listen": [f"127.0.0.1:{self.port}"], "automatic_https": {"disable_redirects": True}}
        configuration["admin"] = {"disabled": True}
        configuration["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        (self.folder / "caddy.json").write_text(json.dumps(configuration))
        return self.folder / "caddy.json"
