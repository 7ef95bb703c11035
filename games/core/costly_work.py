"""One allowance of processor time for each player or address, shared by all work that can take long."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.rate_limits import count_request, requester
from games.core.refusal import Refusal

SECONDS_A_MINUTE = 10

_is_inside = ContextVar("is_inside_costly_work", default=False)


@contextmanager
def costly_work(request: HttpRequest) -> Iterator[None]:
    """Refuses at once if the allowance is used up, and otherwise charges the block's time to it."""
    if _is_inside.get():  # the outer block pays for both
        yield
        return
    check_allowance(request)
    outside = _is_inside.set(True)
    try:
        with _charged(requester(request)):
            yield
    finally:
        _is_inside.reset(outside)


def check_allowance(request: HttpRequest) -> None:
    if wait := _spend(requester(request), 0):
        raise Refusal(
            "throttled",
            _("That is a lot of work for the site at once. Try again in {seconds} s.").format(seconds=wait),
            retry_after=wait,
        )


def costly_pieces(request: HttpRequest, pieces: Iterator[str]) -> Iterator[str]:
    """Like `costly_work`, for a streamed download: it can be refused before it begins, but not halfway."""
    check_allowance(request)
    who = requester(request)

    def next_piece() -> str | None:
        with _charged(who):
            return next(pieces, None)

    return iter(next_piece, None)


@contextmanager
def _charged(who: int | str) -> Iterator[None]:
    began = time.thread_time()
    try:
        yield
    finally:
        _spend(who, round((time.thread_time() - began) * 1000))


def _spend(who: int | str, milliseconds: int) -> int:
    return count_request("costly", who, SECONDS_A_MINUTE * 1000, 60, weight=milliseconds)
