"""How long to wait before something that has failed is tried again."""

from collections.abc import Sequence
from datetime import timedelta

# The waits in seconds after the first failure, the second, and so on. The last one repeats.
FOR_RECEIVERS = (5, 30, 120, 600, 1800, 7200)  # of webhooks and pushes
FOR_A_MAIL = (5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560, 3600)
FOR_A_LINKED_CLUB = (1, 2, 4, 8, 15, 30, 60, 120, 300)
FOR_THE_MAIL_SERVER = (15, 30, 60, 120, 240, 480, 900)


def wait_after(earlier_failures: int, waits: Sequence[int]) -> timedelta:
    return timedelta(seconds=waits[min(earlier_failures, len(waits) - 1)])
