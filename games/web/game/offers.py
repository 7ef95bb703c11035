"""The buttons of the game page: resigning, offers and their answers, and the rematch."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.play.actions import moving, offers
from games.play.actions import rematch as rematches
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.game.playing import position_seen
from games.web.game.responses import done, refused

# These mean the same in every position.
ACTIONS = {
    action.__name__: action for action in (moving.resign, offers.abort, offers.claim, offers.give_time)
}
OFFERS = {
    action.__name__: action
    for action in (
        offers.offer_draw,
        offers.accept_draw,
        offers.decline_draw,
        offers.offer_takeback,
        offers.accept_takeback,
        offers.decline_takeback,
    )
}


@signed_in_post
@once
def act(request: SignedInRequest, game_id: str) -> HttpResponse:
    response = _acted(request, game_id)
    # What came of it is shown by the board, and on a phone these buttons lie a screen below that.
    response["HX-Reswap"] = "outerHTML show:window:top"
    return response


def _acted(request: SignedInRequest, game_id: str) -> HttpResponse:
    name, player, now = request.POST.get("action", ""), request.user, timezone.now()
    try:
        if name in OFFERS:
            return done(request, OFFERS[name](game_id, player, now, seen=position_seen(request)))
        if name in ACTIONS:
            return done(request, ACTIONS[name](game_id, player, now))
        raise Refusal("invalid_request", _("That form was incomplete, so nothing was done."))
    except Refusal as refusal:
        return refused(request, game_id, refusal)


@signed_in_post
def rematch(request: SignedInRequest, game_id: str) -> HttpResponse:
    accepting = {"accept": True, "offer": False}.get(request.POST.get("action", ""))
    try:
        challenge = rematches.rematch(game_id, request.user, timezone.now(), accepting=accepting)
    except Refusal as refusal:
        return refused(request, game_id, refusal)
    return redirect(challenge.game or challenge)
