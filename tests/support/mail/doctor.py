"""Runs `gala doctor` against a resolver of the test's own, and reads its lines."""

import re

from tests.support.mail.resolver import Resolver
from tests.support.mail.zones import HEALTHY


class Report:
    def __init__(self, site, *options):
        with Resolver(HEALTHY) as resolver:
            done = site.run("doctor", "--resolver", resolver.address, *options, text=True)
        self.text, self.status = done.stdout + done.stderr, done.returncode
        print(self.text)  # pytest shows it if the test has failed
        assert "Traceback" not in self.text
        self.lines = re.findall(r"^(passed|failed|not checked) +([^:]+): ", done.stdout, re.M)

    def named(self, status):
        return {name for found, name in self.lines if found == status}
