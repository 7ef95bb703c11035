"""Room on Python's stack for deep work, such as rendering a page.

CPython keeps its frames in blocks of 16 kB, and gives a block back to the system as soon as it is empty. A
loop whose calls cross the end of a block therefore maps and unmaps memory at each call, which can make a
page take half as long again. A frame that claims just over 128 kB makes CPython take a block of 256 kB, and
all calls below it fit into the rest. Memory that is never touched costs nothing.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_SLOTS = 128 * 1024 // 8


def with_stack_room(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Also serves as a middleware."""

    @wraps(function, updated=())
    def with_room(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return function(*args, **kwargs)

    with_room.__code__ = with_room.__code__.replace(co_stacksize=_SLOTS)  # type: ignore[attr-defined]
    return with_room
