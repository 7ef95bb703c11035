"""Runs a module as one part of the service, and ends it if its supervisor is killed outright."""

import os
import runpy
import signal
import sys
import threading
import time
from pathlib import Path


def _follow_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os.killpg(os.getpgrp(), signal.SIGKILL)


if __name__ == "__main__":
    _, supervisor, *sys.argv = sys.argv
    if (root := str(Path(__file__).parents[2])) not in sys.path:
        sys.path.insert(0, root)  # a checkout is not installed, so it is not on the path
    if int(supervisor):
        threading.Thread(target=_follow_parent, args=[int(supervisor)], daemon=True).start()
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
