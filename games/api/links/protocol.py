"""The two routes that another club's site calls. A signature stands in for a token there."""

from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from games.api.common.problems import handle_exception, problem
from games.core.rate_limits import address_of, count_request
from games.links.protocol import messages, receiving

REQUESTS_A_MINUTE = 2 * receiving.BATCHES_A_MINUTE  # from one address, where several clubs may be


@require_safe
def club(request: HttpRequest) -> JsonResponse:
    return _too_many(request) or JsonResponse(messages.own_club(), headers={"Cache-Control": "no-store"})


@csrf_exempt
@require_POST
def batch(request: HttpRequest) -> JsonResponse:
    try:
        return _too_many(request) or JsonResponse(
            receiving.receive(request.headers, request.body, timezone.now())
        )
    except Exception as error:
        return handle_exception(error, None)


def _too_many(request: HttpRequest) -> JsonResponse | None:
    if wait := count_request("link-requests", address_of(request), REQUESTS_A_MINUTE, 60):
        return problem(
            "throttled", f"An address may send {REQUESTS_A_MINUTE} requests a minute.", retry_after=wait
        )
    return None
