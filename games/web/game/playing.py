"""The game page, and moving on it."""

from contextlib import AbstractContextManager, nullcontext
from datetime import timedelta
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap

from games.core.costly_work import costly_work
from games.core.refusal import Refusal
from games.play import access
from games.play.actions import moving
from games.play.models import Game
from games.web.common.requests import SignedInRequest, is_htmx
from games.web.common.signing_in import signed_in_post
from games.web.game.board import pick
from games.web.game.game_page import GamePage
from games.web.game.turns import waiting_games

# A cookie for the game's own path, so that every form and refresh keeps the board flipped, for watchers too.
FLIPPED_COOKIE, FLIPPED_FOR = "flipped", timedelta(days=1)
LONGEST_FREE_GAME = 1000  # plies


class LookForm(forms.Form):
    """What a link can do: step through the moves, pick squares, and propose a move for confirmation."""

    after = forms.IntegerField(required=False, min_value=0)
    square = forms.CharField(required=False)
    selected = forms.CharField(required=False)
    propose = forms.CharField(required=False)
    line = forms.CharField(required=False, max_length=400)
    ply = forms.IntegerField(required=False)
    position = forms.CharField(required=False)


class SeenForm(forms.Form):
    """A form that is bound to the position that its page showed."""

    ply = forms.IntegerField(min_value=0)
    position = forms.CharField()
    move = forms.CharField(required=False)
    line = forms.CharField(required=False)
    confirmed = forms.BooleanField(required=False)

    @classmethod
    def of(cls, request: HttpRequest) -> dict[str, Any]:
        form = cls(request.POST)
        if not form.is_valid():
            raise Refusal("malformed_request", _("That form was incomplete, so nothing was done."))
        line = form.cleaned_data["line"].split()
        return form.cleaned_data | {"lines": [line] if line else []}


@require_safe
@never_cache
def show(request: HttpRequest, game_id: str) -> HttpResponse:
    game = access.visible_game(request.user, game_id)
    if is_htmx(request) and request.GET.get("version") == str(game.version):
        return HttpResponse(status=204)
    return _show(request, game)


@require_POST
def flip(request: HttpRequest, game_id: str) -> HttpResponse:
    """The query says what the page showed, such as a move that awaits confirmation."""
    game = access.visible_game(request.user, game_id)
    path, flipped = game.get_absolute_url(), request.POST.get("flipped") == "yes"
    request.COOKIES[FLIPPED_COOKIE] = "yes" if flipped else ""
    response = _show(request, game) if is_htmx(request) else redirect(f"{path}?{request.GET.urlencode()}")
    if flipped:
        response.set_cookie(
            FLIPPED_COOKIE, "yes", max_age=FLIPPED_FOR, path=path, httponly=True, samesite="Lax"
        )
    else:
        response.delete_cookie(FLIPPED_COOKIE, path=path, samesite="Lax")
    return response


def _show(request: HttpRequest, game: Game) -> HttpResponse:
    with _charged(request, game):
        return _look(request, game)


def _charged(request: HttpRequest, game: Game) -> AbstractContextManager[None]:
    """A game is costly to show, but a player is not kept from their own unless it is far beyond real play."""
    is_free = game.side_of(request.user.pk) and game.ply <= LONGEST_FREE_GAME
    return nullcontext() if is_free else costly_work(request)


def _look(request: HttpRequest, game: Game) -> HttpResponse:
    form = LookForm(request.GET)
    form.is_valid()  # whatever is not valid is left out
    look = form.cleaned_data
    page = GamePage(game, request.user, looking_back_to=look.get("after"))
    if look.get("ply") not in (None, game.ply) or look.get("position", "") not in ("", game.position):
        page.notice = _("The position has changed since you saw it.")
    elif look.get("propose"):
        page.choices = tuple(move for move in page.legal_moves if move.text == look["propose"])
        page.line = look.get("line", "")
    elif look.get("square"):
        rules, selected = game.rule_set, look.get("selected", "")
        page.choices = pick(rules, page.legal_moves, selected, look["square"])[1]
        page.selected = pick(rules, [*page.legal_moves, *page.previews], selected, look["square"])[0]
    return respond(request, page)


@signed_in_post
def move(request: SignedInRequest, game_id: str) -> HttpResponse:
    seen, player = SeenForm.of(request), request.user
    text, ply, position = seen["move"], seen["ply"], seen["position"]
    try:
        if seen["confirmed"] or not player.confirm_moves:
            played = moving.play_move(
                game_id, player, text, ply, timezone.now(), position=position, lines=seen["lines"]
            )
            return done(request, played.game)
        game = access.visible_game(player, game_id)
        chosen = moving.check_move(game, access.side_of(game, player), text, ply, position=position)
        return respond(request, GamePage(game, player, choices=(chosen,)))
    except Refusal as refusal:
        if refusal.code != "ambiguous_move" or seen["lines"]:
            return refused(request, game_id, refusal, typed=text if refusal.status == 422 else "")
        game = access.visible_game(player, game_id)
        return respond(
            request, GamePage(game, player, choices=tuple(game.rule_set.fitting_moves(game.board, text)))
        )


def done(request: HttpRequest, game: Game) -> HttpResponse:
    return respond(request, GamePage(game, request.user)) if is_htmx(request) else redirect(game)


def refused(request: HttpRequest, game_id: str, refusal: Refusal, typed: str = "") -> HttpResponse:
    page = GamePage(
        access.visible_game(request.user, game_id), request.user, typed=typed, notice=str(refusal)
    )
    return respond(request, page, refusal.status)


def respond(request: HttpRequest, page: GamePage, status: int = 200) -> HttpResponse:
    template = "web/game/table.html" if is_htmx(request) else "web/game/page.html"
    page.flipped = request.COOKIES.get(FLIPPED_COOKIE) == "yes"
    others = (
        [each for each in waiting_games(request) if each != page.game.pk]
        if page.side and not page.choices
        else []
    )
    context = {"page": page, "game": page.game, "other_turns": others}
    with _charged(request, page.game):
        # The header tells the page's script to show this answer even if it is a refusal.
        return reswap(render(request, template, context, status=status), "outerHTML")
