from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def health_middleware(get_response: Handler) -> Handler:
    """Answers /healthz ahead of the host check, because probes call a server by its address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return _health() if request.path == "/healthz" else get_response(request)

    return middleware


def _health() -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return HttpResponse("The database does not answer.\n", status=503, content_type="text/plain")
    return HttpResponse("ok\n", content_type="text/plain")
