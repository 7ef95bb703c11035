"""A site with a shell that stays open, since starting Django for each new player takes seconds."""

import json
import subprocess

from tests.support.service import RemotePlayer, Service

_SHELL = """
import contextlib, io, json, sys, traceback
from django.db import connections
for line in sys.stdin:
    error = ""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(json.loads(line), {})
        except Exception:
            error = traceback.format_exc()
    connections.close_all()
    print(json.dumps([output.getvalue(), error]), flush=True)
"""
_PLAYER = """
from django.core.management import call_command
call_command("createplayer", {name!r}, "{name}@example.org", "--token")
"""


class ServiceWithShell(Service):
    shell = None

    def python(self, script):
        self.shell = self.shell or subprocess.Popen(
            [*self.command, "shell", "-v0", "-c", _SHELL],
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        print(json.dumps(script), file=self.shell.stdin, flush=True)
        output, error = json.loads(self.shell.stdout.readline())
        assert not error, error
        return output

    def player(self, name):
        return RemotePlayer(self.url, name, self.python(_PLAYER.format(name=name)).splitlines()[-1])

    def stop(self):
        if shell := self.shell:
            self.shell = None
            shell.communicate()
        return super().stop()
