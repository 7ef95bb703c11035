"""The board of a game at one screen, its record and its review."""

from contextlib import nullcontext

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import replace_url

from games.core.costly_work import costly_work
from games.core.rate_limits import seconds_to_wait
from games.core.refusal import Refusal
from games.learning.reviews import of_lines
from games.learning.reviews.actions import SeenFindings
from games.rules.side import Side
from games.web.common.requests import costly, is_htmx
from games.web.learning.exercise import Exercise
from games.web.learning.reviews import Reviewed, better_move_page, review_page
from games.web.together.game import ENDINGS, MAX_NAME, GameAtOneScreen

REVIEWS_A_DAY = 60  # for each player or address
LONGEST_FREE_GAME = 300  # plies


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def play(request: HttpRequest) -> HttpResponse:
    """A game of ordinary length is not charged, so that a class's hints cannot stop its games."""
    with (
        costly_work(request) if request.GET.get("moves", "").count(".") > LONGEST_FREE_GAME else nullcontext()
    ):
        return _play(request)


def _play(request: HttpRequest) -> HttpResponse:
    game, sent = GameAtOneScreen.read(request.GET), request.POST
    before, exercise = game.url(), Exercise(game.replay, game.bottom)
    if "undo" in sent:
        game.undo()
    elif not game.outcome and sent.get("end") in ENDINGS:
        game.ending = sent.get("end", "")
    elif not game.outcome and (move := exercise.tried_move(request)):
        game.replay.play(move.text)
    if game.url() != before and not is_htmx(request):
        return redirect(game.url())
    exercise.replay, exercise.bottom, exercise.is_open = game.replay, game.bottom, not game.outcome
    context = {
        "game": game,
        "exercise": exercise,
        "address": game.url(),
        "sides": [(side, game.names[side], game.typed_names[side]) for side in Side],
        "kept": {name: value for name, value in game.fields().items() if name in ("rules", "moves", "end")},
        "review_url": game.url("together_review"),
        "pgn_url": game.url("together_pgn"),
        "max_name": MAX_NAME,
    }
    return replace_url(render(request, "web/together/board.html", context), game.url())


@require_safe
@costly
def as_pgn(request: HttpRequest) -> HttpResponse:
    game = GameAtOneScreen.read(request.GET)
    headers = {"Content-Disposition": content_disposition_header(True, f"{game.replay.rules.id}.pgn")}
    return HttpResponse(
        game.as_pgn(timezone.localdate()), "application/x-chess-pgn; charset=utf-8", headers=headers
    )


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@costly
def review(request: HttpRequest) -> HttpResponse:
    game, seen = _with_review(request)
    if request.method != "POST":
        return review_page(request, _reviewed(game), seen)
    if seen is None:
        if seconds_to_wait("line-review", request, REVIEWS_A_DAY, 24 * 3600):
            message = _("You can ask for {most} reviews a day. Try again tomorrow.")
            raise Refusal("limit_reached", message.format(most=REVIEWS_A_DAY))
        of_lines.ask(game.replay, timezone.now())
    return redirect(game.url("together_review"))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@costly
def better_move(request: HttpRequest, ply: int) -> HttpResponse:
    game, seen = _with_review(request)
    return (
        better_move_page(request, _reviewed(game), seen, ply)
        if seen
        else redirect(game.url("together_review"))
    )


def _with_review(request: HttpRequest) -> tuple[GameAtOneScreen, SeenFindings | None]:
    game = GameAtOneScreen.read(request.GET)
    if not (game.outcome and game.replay.moves):
        raise Refusal("game_running", _("A game can be reviewed once it is over."))
    return game, of_lines.review_for(request.user, game.replay)


def _reviewed(game: GameAtOneScreen) -> Reviewed:
    return Reviewed(
        game.replay.rules,
        game.names,
        game.result,
        Side.WHITE,
        url=game.url(),
        review_url=game.url("together_review"),
        ask_url=game.url("together_review"),
        board_url=game.analysis_url,
        analysis_url=game.analysis_url,
        line_url=game.analysis_url,
        better_move_url=lambda ply: game.url("together_better_move", ply),
    )
