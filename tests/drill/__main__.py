"""Plays many games while everything around them fails, and then checks the site's promises."""

import argparse
import sys
import tempfile

from tests.drill import audit
from tests.drill.club import audit as club_audit
from tests.drill.club import drill as club_drill
from tests.drill.drill import SETTINGS, Drill
from tests.support.cluster import Cluster

parser = argparse.ArgumentParser(prog="python -m tests.drill", description=__doc__)
parser.add_argument("--tables", type=int, default=24, help="games at once")
parser.add_argument("--rounds", type=int, default=3, help="how often each fault strikes")
parser.add_argument("--break-outbox", action="store_true", help="to see the drill fail")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as folder, Cluster(folder, **SETTINGS) as cluster:
    drill = Drill(cluster, options.tables)
    drill.run(options.rounds)
    if options.break_outbox:
        drill.break_the_outbox()
        drill.faults.staged()
    drill.settle(hurry=False)
    snapshot = drill.snapshot()

with tempfile.TemporaryDirectory() as folder, Cluster(folder, **club_drill.SETTINGS) as cluster:
    club = club_drill.run(cluster, options.rounds)

broken = audit.broken_promises(snapshot) | club_audit.broken_promises(club)
for name, count in (audit.counts(snapshot) | club_audit.counts(club)).items():
    print(f"{name}: {count}")
for promise, cases in broken.items():
    print(f"BROKEN: {promise}: {cases}")
print("The drill failed." if broken else "Every promise held.")
sys.exit(bool(broken))
