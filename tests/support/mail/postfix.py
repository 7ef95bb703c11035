"""Debian's Postfix, run from a folder of its own. It asks no DNS, and delivers only to loopback."""

import os
import subprocess

import pytest

from tests.support.servers import Server, program, wait_for

MAIN = """
compatibility_level = 3.6
queue_directory = {folder}/queue
data_directory = {folder}/data
maillog_file_prefixes = {folder}
maillog_file = {folder}/log
myhostname = mail.example.org
mydestination =
alias_maps =
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
smtp_dns_support_level = disabled
smtpd_peername_lookup = no
# So that a test can also come as a stranger, from 127.0.0.2.
mynetworks = 127.0.0.1/32
relayhost = [127.0.0.1]:{world}
"""
MASTER = """
127.0.0.1:{port} inet n - n - - smtpd
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n - 0 flush
proxymap unix - - n - - proxymap
smtp unix - - n - - smtp
error unix - - n - - error
retry unix - - n - - error
anvil unix - - n - 1 anvil
scache unix - - n - 1 scache
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix(Server):
    """`recipe` is added to main.cf. Mail for other domains goes to the port `world`."""

    def __init__(self, recipe, world):
        postfix = program("postfix", "Postfix")
        if os.geteuid() and not os.environ.get("CI"):
            pytest.skip("needs root, as Postfix does")
        super().__init__()
        self.as_root = ["sudo", "-n"] if os.geteuid() else []
        self.postfix = [*self.as_root, postfix, "-c", self.folder / "config"]
        self.folder.chmod(0o755)
        for name in ("config", "queue"):
            (self.folder / name).mkdir()
        for name, text in {
            "main.cf": MAIN.format(folder=self.folder, world=world) + recipe,
            "master.cf": MASTER.format(port=self.port),
        }.items():
            (self.folder / "config" / name).write_text(text)
            os.utime(self.folder / "config" / name, (0, 0))  # Postfix waits for a fresh file to settle

    def command(self):
        return [*self.postfix, "start-fg"]

    def stop(self):
        subprocess.run([*self.postfix, "stop"], capture_output=True, timeout=30)
        wait_for(lambda: self.process.poll() is not None, "Postfix to stop")
        subprocess.run([*self.as_root, "chown", "-R", str(os.geteuid()), self.folder], check=True)
        print((self.folder / "log").read_text())  # pytest shows it if the test has failed
