"""A progress bar for commands that take long."""

import sys
from typing import Any

from tqdm import tqdm


def progress(what: str, total: int, *, quiet: bool = False) -> "tqdm[Any]":
    """Shows progress on standard error: a moving bar in a terminal, and a line now and then in a log."""
    pause = 0.2 if sys.stderr.isatty() else 10
    return tqdm(total=total, unit=f" {what}", file=sys.stderr, mininterval=pause, disable=quiet)
