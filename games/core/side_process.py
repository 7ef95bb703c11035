"""A process of low priority, for long computations.

Python's threads share one core, so in a thread they would slow the computer's moves and the webhooks.
"""

import multiprocessing
import os
import threading
from concurrent.futures import ProcessPoolExecutor

NICENESS = 10


def side_process() -> ProcessPoolExecutor:
    """Use it in a `with` block, so that it takes no memory while there is no work.

    It runs functions of the packages that need no Django.
    """
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_step_back)


def _step_back() -> None:
    os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
