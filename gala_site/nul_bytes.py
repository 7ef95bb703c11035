from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.api.problems import problem

Handler = Callable[[HttpRequest], HttpResponse]


def nul_middleware(get_response: Handler) -> Handler:
    """PostgreSQL cannot even search for a NUL. Forms refuse it in a body; this refuses it in a URL."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return problem("malformed_request", "A URL cannot hold a NUL byte.")
        return get_response(request)

    return middleware
