"""Runs several processes as one: they start together, and stop together."""

import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

GRACE_SECONDS = 8


class PartDied(Exception):
    pass


def supervise(
    parts: Mapping[str, Sequence[str]], environment: Mapping[str, str], is_ready: Callable[[], bool]
) -> None:
    """Returns after SIGINT, SIGTERM or SIGHUP. Raises PartDied when a part ends by itself.

    `is_ready` is asked until it says yes.
    """
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stop.set())
    running: dict[str, subprocess.Popen[bytes]] = {}
    try:
        for name, command in parts.items():
            # Its own process group keeps Ctrl-C from reaching a part twice, and lets us stop its children
            # too.
            running[name] = subprocess.Popen(
                command, env=environment, stdin=subprocess.DEVNULL, process_group=0
            )
        has_started = False
        while not stop.wait(1 if has_started else 0.2):
            for name, process in running.items():
                if process.poll() is not None:
                    raise PartDied(
                        f"The {name} process ended with status {process.returncode}, so the rest was stopped."
                    )
            has_started = has_started or is_ready()
    finally:
        _stop(list(running.values()))


def _stop(processes: list[subprocess.Popen[bytes]]) -> None:
    for process in processes:
        process.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.wait(max(0, deadline - time.monotonic()))
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
