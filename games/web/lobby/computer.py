"""Starting a game against the computer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.bots import practice, roster
from games.core.rate_limits import seconds_to_wait
from games.core.refusal import Refusal
from games.players.models import Player
from games.web.accounts.visitors import become_visitor
from games.web.common.submit_once import once
from games.web.lobby.more_options import FormWithMore
from games.web.lobby.terms_form import rules_choice, side_choice

VISITORS_GAMES_A_DAY = 30


class ComputerForm(FormWithMore):
    rules = rules_choice()
    side = side_choice("white")


@require_http_methods(["GET", "HEAD", "POST"])
@once
def play(request: HttpRequest) -> HttpResponse:
    form = ComputerForm(request.POST if request.method == "POST" else None, initial=request.GET.dict())
    if not form.is_valid():
        return render(request, "web/lobby/computer.html", {"form": form})
    bot, player = roster.bot_at(request.POST.get("level", "")), request.user
    if not isinstance(player, Player):
        if seconds_to_wait("practice", request, VISITORS_GAMES_A_DAY, 24 * 3600):
            raise Refusal("throttled", _("That is enough practice games for one day. Sign up to play on."))
        player = become_visitor(request)
    return redirect(
        practice.start(player, bot, form.cleaned_data["rules"], form.cleaned_data["side"], timezone.now())
    )
