"""Tunes Python's garbage collector, which by default looks through all loaded code again and again."""

import gc


def collect_less_often() -> None:
    gc.set_threshold(20_000, 10, 10)


def freeze() -> None:
    """Call it when start-up is over. What exists then lasts as long as the process."""
    gc.collect()
    gc.freeze()
