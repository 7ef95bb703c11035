"""Pages give dates and times in their reader's zone."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.players.models import Player
from games.web.common.middleware import Handler


def time_zone_middleware(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        # The API takes no cookies, and answers in UTC.
        if request.path.startswith("/api/v1") or not isinstance(request.user, Player):
            return get_response(request)
        with timezone.override(request.user.zone):
            return get_response(request)

    return middleware
