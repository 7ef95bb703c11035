"""Plays many games between three linked sites while everything between them fails."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.drill.links import audit, drill

parser = argparse.ArgumentParser(prog="python -m tests.drill.links", description=__doc__)
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--faults", type=int, default=1000)
parser.add_argument("--seed", type=int, default=0, help="an odd one restores the site on PostgreSQL")
options = parser.parse_args()

with tempfile.TemporaryDirectory() as folder:
    snapshot = drill.run(Path(folder), options.games, options.faults, options.seed)

broken = audit.broken_promises(snapshot)
for name, count in audit.counts(snapshot).items():
    print(f"{name}: {count}")
for promise, cases in broken.items():
    print(f"BROKEN: {promise}: {len(cases)}, such as {cases[:5]}")
print("The drill failed." if broken else "Every promise held.")
sys.exit(bool(broken))
