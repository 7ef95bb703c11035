from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import reswap

from games.core.refusal import Refusal
from games.play import access
from games.play.actions import chatting
from games.web.common.once import once
from games.web.common.requests import SignedInRequest, is_htmx
from games.web.common.signing_in import signed_in_post
from games.web.game.game_page import GamePage
from games.web.game.playing import respond


@require_safe
@never_cache
def lines(request: HttpRequest, game_id: str) -> HttpResponse:
    game = access.visible_game(request.user, game_id)
    latest = access.chat_of(game, request.user).values_list("pk", flat=True).last()
    if request.GET.get("latest") == str(latest or ""):
        return HttpResponse(status=204)
    return render(request, "web/game/chat_lines.html", {"page": GamePage(game, request.user), "game": game})


@signed_in_post
@once
def say(request: SignedInRequest, game_id: str) -> HttpResponse:
    game, text = access.visible_game(request.user, game_id), request.POST.get("text", "")
    access.side_of(game, request.user)
    page, status = GamePage(game, request.user), 200
    try:
        chatting.say(game_id, request.user, text, timezone.now())
    except Refusal as refusal:
        page.unsaid, status = (text, str(refusal)), refusal.status
    if is_htmx(request):
        return reswap(
            render(request, "web/game/chat.html", {"page": page, "game": game}, status=status), "innerHTML"
        )
    return respond(request, page, status) if page.unsaid else redirect(game)
