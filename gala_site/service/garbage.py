"""Python's garbage collector, set for a process that runs for months."""

import gc


def collect_less() -> None:
    """Call it once start-up is over."""
    gc.freeze()  # what start-up has loaded stays, so the collector need not look at it again
    # At the usual 700 it runs several times in a request, over objects that are freed at its end anyway.
    gc.set_threshold(10_000)
