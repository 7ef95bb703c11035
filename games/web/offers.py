"""The forms of the game page other than the move."""

from collections.abc import Callable
from datetime import datetime

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.mail.preferences import set_muted
from games.play import access
from games.play.actions import challenging, moving, offers, planning
from games.play.models import Game
from games.players.models import Player
from games.players.refusal import Refusal
from games.web.game import SeenForm, done, refused
from games.web.requests import SignedInRequest, is_htmx
from games.web.signing_in import signed_in_post

ACTIONS: dict[str, Callable[[str, Player, datetime], Game]] = {
    action.__name__: action
    for action in (
        moving.resign,
        offers.abort,
        offers.claim,
        offers.give_time,
        offers.offer_draw,
        offers.accept_draw,
        offers.decline_draw,
        offers.offer_takeback,
        offers.accept_takeback,
        offers.decline_takeback,
    )
}


@signed_in_post
def act(request: SignedInRequest, game_id: str) -> HttpResponse:
    action = ACTIONS.get(request.POST.get("action", ""))
    try:
        if action is None:
            raise Refusal("invalid_request", _("That form was incomplete, so nothing was done."))
        return done(request, action(game_id, request.user, timezone.now()))
    except Refusal as refusal:
        return refused(request, game_id, refusal)


@signed_in_post
def rematch(request: SignedInRequest, game_id: str) -> HttpResponse:
    challenge = challenging.rematch(game_id, request.user, timezone.now())
    return redirect(challenge.game or challenge)


@signed_in_post
def mute(request: SignedInRequest, game_id: str) -> HttpResponse:
    set_muted(game_id, request.user, request.POST.get("muted") == "yes")
    return done(request, access.visible_game(request.user, game_id))


@signed_in_post
def note(request: SignedInRequest, game_id: str) -> HttpResponse:
    planning.set_note(game_id, request.user, request.POST.get("text", ""))
    return HttpResponse(_("Saved.")) if is_htmx(request) else redirect("game", game_id)


@signed_in_post
def add_line(request: SignedInRequest, game_id: str) -> HttpResponse:
    seen = SeenForm.of(request)
    try:
        planning.set_conditional_moves(
            game_id,
            request.user,
            seen["lines"],
            seen["ply"],
            timezone.now(),
            position=seen["position"],
            add=True,
        )
    except Refusal as refusal:
        return refused(request, game_id, refusal)
    messages.success(request, _("Your conditional moves are saved."))
    return (
        redirect(f"{reverse('analysis')}?{request.POST['back']}")
        if "back" in request.POST
        else redirect("game", game_id)
    )


@signed_in_post
def remove_line(request: SignedInRequest, game_id: str) -> HttpResponse:
    return done(
        request,
        planning.remove_line(game_id, request.user, request.POST.get("line", "").split(), timezone.now()),
    )
