"""The game page, and moving on it."""

from contextlib import suppress

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.mail.preferences import set_muted
from games.play import access
from games.play.actions import moving
from games.play.models import Game
from games.players.refusal import Refusal
from games.web.game_page import GamePage
from games.web.requests import SignedInRequest, is_htmx
from games.web.signing_in import signed_in_post


class LookForm(forms.Form):
    """How a browser without JavaScript steps through the moves and picks squares."""

    after = forms.IntegerField(required=False, min_value=0)
    square = forms.RegexField(r"^[a-z][0-9]{1,2}$", required=False)
    selected = forms.RegexField(r"^[a-z][0-9]{1,2}$", required=False)


class MoveForm(forms.Form):
    move = forms.CharField(required=False)
    ply = forms.IntegerField(min_value=0)
    position = forms.CharField()
    confirmed = forms.BooleanField(required=False)


@require_safe
@never_cache
def show(request: HttpRequest, game_id: str) -> HttpResponse:
    game = access.visible_game(request.user, game_id)
    if is_htmx(request) and request.GET.get("version") == str(game.version):
        return HttpResponse(status=204)
    look = LookForm(request.GET)
    look.is_valid()  # whatever is not valid is left out
    page = GamePage(game, request.user, looking_back_to=look.cleaned_data.get("after"))
    if square := look.cleaned_data.get("square"):
        _pick(page, look.cleaned_data.get("selected", ""), square)
    return respond(request, page)


@signed_in_post
def move(request: SignedInRequest, game_id: str) -> HttpResponse:
    form = MoveForm(request.POST)
    if not form.is_valid():
        raise Refusal("malformed_request", "That form was incomplete, so nothing was played.")
    text, ply, position, confirmed = form.cleaned_data.values()
    try:
        if confirmed or not request.user.confirm_moves:
            played = moving.play_move(game_id, request.user, text, ply, timezone.now(), position=position)
            return done(request, played.game)
        game = access.visible_game(request.user, game_id)
        chosen = moving.check_move(game, access.seat(game, request.user), text, ply, position=position)
        return respond(request, GamePage(game, request.user, choices=(chosen,)))
    except Refusal as refusal:
        page = GamePage(access.visible_game(request.user, game_id), request.user)
        if refusal.code == "ambiguous_move":
            page.choices = tuple(page.game.rule_set.fitting_moves(page.game.board, text))
            return respond(request, page)
        page.notice, page.typed = str(refusal), text if refusal.status == 422 else ""
        return respond(request, page, refusal.status)


@signed_in_post
def resign(request: SignedInRequest, game_id: str) -> HttpResponse:
    try:
        return done(request, moving.resign(game_id, request.user, timezone.now()))
    except Refusal as refusal:
        page = GamePage(access.visible_game(request.user, game_id), request.user, notice=str(refusal))
        return respond(request, page, refusal.status)


@signed_in_post
def mute(request: SignedInRequest, game_id: str) -> HttpResponse:
    set_muted(game_id, request.user, request.POST.get("muted") == "yes")
    return done(request, access.visible_game(request.user, game_id))


def done(request: HttpRequest, game: Game) -> HttpResponse:
    return respond(request, GamePage(game, request.user)) if is_htmx(request) else redirect(game)


def respond(request: HttpRequest, page: GamePage, status: int = 200) -> HttpResponse:
    template = "web/game/table.html" if is_htmx(request) else "web/game/page.html"
    return render(request, template, {"page": page, "game": page.game}, status=status)


def _pick(page: GamePage, selected: str, square: str) -> None:
    """A first square selects a piece and a second one proposes a move, which still has to be confirmed."""
    grid = page.game.rule_set.grid
    with suppress(KeyError):
        page.selected = grid.square(square)
    pair = (selected, square)
    page.choices = tuple(m for m in page.legal_moves if (grid.name(m.origin), grid.name(m.target)) == pair)
