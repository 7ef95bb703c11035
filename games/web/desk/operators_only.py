"""The guard of the desk's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest

from games.club.roles import require_operator
from games.web.common.requests import Response


def operators_only(view: Callable[..., Response]) -> Callable[..., Response]:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        require_operator(request.user)
        return view(request, *args, **kwargs)

    return login_required(guarded)
