"""A full disk for one cluster alone, which needs no root: its processes may not write a byte to any file."""

import resource
import subprocess
from contextlib import contextmanager

from tests.support.servers import program


@contextmanager
def full_disk(cluster):
    try:
        _limit_file_size(cluster, 0)
        yield
    finally:
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
        _limit_file_size(cluster, "unlimited" if usual == resource.RLIM_INFINITY else usual)


def _limit_file_size(cluster, size):
    def limit(pids, user=None):
        # As the process's own user, since root in a container may not set another's limits.
        # A process may have ended since it was listed; the fault checks for itself that writes fail.
        for pid in pids:
            command = [program("prlimit", "util-linux"), f"--pid={pid}", f"--fsize={size}:"]
            subprocess.run(command, user=user, capture_output=True)

    postgres = cluster.postgres
    if postgres.process.poll() is None:
        limit([postgres.process.pid], postgres.user)  # first, so that new children inherit it
        limit(_processes("--parent", postgres.process.pid), postgres.user)
    for name, process in cluster.running.items():
        if name != "caddy":
            limit(_processes("--pgroup", process.pid))


def _processes(relation, pid):
    command = [program("pgrep", "procps"), relation, str(pid)]
    return subprocess.run(command, capture_output=True, text=True).stdout.split()
