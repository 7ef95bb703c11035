from typing import Any

from django.conf import settings
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.core.rate_limits import seconds_to_wait


class PlayerThrottle(BaseThrottle):
    """One allowance for each player, however many tokens they hold; without a token, for each address."""

    def allow_request(self, request: Request, view: Any) -> bool:
        self._wait = seconds_to_wait("api", request, *settings.GALA_API_RATE)
        return not self._wait

    def wait(self) -> float:
        return self._wait
