"""Middleware that adapts redirects for htmx, and shows a refusal as a page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect

from games.core.refusal import Refusal
from games.web.common.requests import is_htmx

Handler = Callable[[HttpRequest], HttpResponse]


def htmx_redirect_middleware(get_response: Handler) -> Handler:
    """A redirect, as to the sign-in page, replaces the whole page and not the part that asked."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if is_htmx(request) and response.status_code == 302:
            return HttpResponseClientRedirect(response["Location"])
        return response

    return middleware


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that the view had no better place for. A page's script reads the reason from it."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        response = render(request, "web/common/refused.html", {"refusal": error}, status=error.status)
        if error.retry_after:
            response["Retry-After"] = error.retry_after
        return response
