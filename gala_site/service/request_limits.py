"""Refuses, before anything reads it, a request that no real client sends."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.api.common.problems import problem
from games.core.refusal import Refusal
from games.web.common.middleware import Handler

MEGABYTE = 1024 * 1024

_FOR_PROGRAMS = ("/api/", "/link/")


def body_limit(path: str) -> int:
    if path.startswith("/anymail/") and settings.GALA_MAIL_PROVIDER:
        return 80 * MEGABYTE  # a mail with 25 MB of photos is 35 MB long, and a provider may send it twice
    return MEGABYTE if path.startswith(_FOR_PROGRAMS) else 4 * MEGABYTE


def limits_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        limit, length = body_limit(request.path), str(request.META.get("CONTENT_LENGTH") or "0")
        if not length.isdecimal() or int(length) > limit:
            refusal = Refusal(
                "too_large", _("A request here may have at most {most} MB.").format(most=limit // MEGABYTE)
            )
        elif "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            # PostgreSQL cannot even search for a NUL. In a body, the forms refuse it.
            refusal = Refusal("malformed_request", _("A URL cannot hold a NUL byte."))
        else:
            return get_response(request)
        if request.path.startswith(_FOR_PROGRAMS):
            return problem(refusal.code, str(refusal))
        return HttpResponse(
            render_to_string("web/common/refused.html", {"refusal": refusal}), status=refusal.status
        )

    return middleware
