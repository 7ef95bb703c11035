"""A club's real site, which can be killed and restored."""

import shutil
from contextlib import ExitStack, suppress

import psutil

from tests.drill.links.network import Proxy
from tests.support.service import RemotePlayer, Service

_MAKE_MEMBERS = """
from games.club.players import accounts, tokens
for n in range({count}):
    player = accounts.create_player(f"{name}{{n}}", f"{name}{{n}}@example.org", operator=n == 0)
    print(tokens.issue_token(player, "drill", tokens.scopes_open_to(player)))
"""


class Site(Service):
    """Its members reach it directly, and other clubs through its proxy. The first member is its operator."""

    def __init__(self, folder, name, seed=0, postgres=None, **settings):
        (folder / name).mkdir()
        super().__init__(folder / name, GALA_WEBHOOKS_ALLOW_PRIVATE="1", GALA_API_RATE="6000/min", **settings)
        self.name, self.postgres, self.proxy = name, postgres, Proxy(self.port, f"{seed} {name}")
        self.environment["GALA_SITE_URL"] = f"http://{self.proxy.host}"
        self.logs, self._exits = [], ExitStack()
        if postgres:
            self.environment["DATABASE_URL"] = postgres.migrated_database()

    def open(self, members):
        self._exits.enter_context(self.proxy)
        self._exits.enter_context(self)
        tokens = self.python(_MAKE_MEMBERS.format(name=self.name, count=members)).split()
        self.members = [RemotePlayer(self.url, f"{self.name}{n}", token) for n, token in enumerate(tokens)]
        self.operator = self.members[0]
        for member in self.members:
            member.site, member.abroad = self, f"{member.name}@{self.proxy.host}"

    def close(self):
        self._exits.close()

    def link_to(self, other):
        assert self.operator.post("/club/links", url=f"http://{other.proxy.host}").ok
        [asking] = [each for each in other.links() if each["status"] == "received"]
        assert other.operator.post(f"/club/links/{asking['id']}/accept").json()["status"] == "linked"

    def links(self):
        listed = self.operator.get("/club/links")["results"]
        return [self.operator.get(f"/club/links/{each['id']}") for each in listed]

    def has_sent_all(self):
        return not any(link["waiting"] for link in self.links())

    def kill(self):
        parent = psutil.Process(self.process.pid)
        family = [parent, *parent.children(recursive=True)]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        self.logs.append(self.output())

    def back_up(self):
        self.run("backup", self.folder / "old.zip", check=True)

    def restore(self):
        """Whatever it has stored since the backup is lost."""
        self.kill()
        shutil.rmtree(self.folder / "data")
        if self.postgres:
            self.environment["DATABASE_URL"] = self.postgres.migrated_database()
        else:
            self.skip_migrations()
        self.run("restore", self.folder / "old.zip", check=True)
        self.start()
