"""The forms for what only one player sees of a game: conditional moves, the note and muting."""

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.notifications.preferences import set_muted
from games.play import access
from games.play.actions import notes, planning
from games.web.common.requests import SignedInRequest
from games.web.common.signing_in import signed_in_post
from games.web.game.game_page import GamePage, UnsavedNote
from games.web.game.playing import SeenForm, position_seen
from games.web.game.responses import done, refused, respond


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
        game = planning.remove_line(game_id, request.user, line, timezone.now(), seen=position_seen(request))
    except Refusal as refusal:
        return refused(request, game_id, refusal)
    return done(request, game)
