"""The forms of the game page other than the move."""

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.notifications.preferences import set_muted
from games.play import access
from games.play.actions import moving, notes, offers, planning
from games.play.actions import rematch as rematches
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.game.game_page import GamePage, UnsavedNote
from games.web.game.playing import SeenForm
from games.web.game.responses import done, refused, respond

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
            return done(request, OFFERS[name](game_id, player, now, seen=_seen(request)))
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


@signed_in_post
def mute(request: SignedInRequest, game_id: str) -> HttpResponse:
    set_muted(game_id, request.user, request.POST.get("muted") == "yes")
    return done(request, access.visible_game(request.user, game_id))


@signed_in_post
def note(request: SignedInRequest, game_id: str) -> HttpResponse:
    game = access.visible_game(request.user, game_id)
    access.side_of(game, request.user)
    text, previous = request.POST.get("text", ""), request.POST.get("previous")
    by_script = request.get_preferred_type(["text/html", "application/json"]) == "application/json"
    try:
        saved = notes.set_note(game_id, request.user, text, previous=previous, merge=True)
    except Refusal as refusal:
        if by_script:
            raise
        unsaved = UnsavedNote(text, previous or "", str(refusal))
        return respond(request, GamePage(game, request.user, unsaved_note=unsaved), refusal.status)
    if saved.was_merged:
        message = _("The note was changed elsewhere meanwhile, so it now holds both texts.")
    else:
        message = _("Saved.")
    if by_script:
        return JsonResponse({"text": saved.text, "message": message})
    messages.add_message(request, messages.WARNING if saved.was_merged else messages.SUCCESS, message)
    return redirect(game)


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
        if "back" not in request.POST:
            return refused(request, game_id, refusal)
        messages.error(request, str(refusal))
    else:
        messages.success(request, _("Your conditional moves are saved."))
    return (
        redirect(f"{reverse('analysis')}?{request.POST['back']}")
        if "back" in request.POST
        else redirect("game", game_id)
    )


@signed_in_post
def remove_line(request: SignedInRequest, game_id: str) -> HttpResponse:
    line = request.POST.get("line", "").split()
    try:
        game = planning.remove_line(game_id, request.user, line, timezone.now(), seen=_seen(request))
    except Refusal as refusal:
        return refused(request, game_id, refusal)
    return done(request, game)


def _seen(request: SignedInRequest) -> offers.Seen | None:
    if "ply" not in request.POST:
        return None
    form = SeenForm.of(request)
    return offers.Seen(form["ply"], form["position"])
