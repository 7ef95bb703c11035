"""The guard of the desk's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from games.club.roles import require_operator

Response = TypeVar("Response", bound=HttpResponseBase)


def operators_only(view: Callable[..., Response]) -> Callable[..., Response]:
    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Response:
        require_operator(request.user)
        return view(request, *args, **kwargs)

    return login_required(guarded)
