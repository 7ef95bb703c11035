"""Pages for finding players, their profiles, and blocking or reporting one."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from games.core.refusal import Refusal
from games.moderation import actions as moderation
from games.moderation.models import MAX_REPORT_LENGTH
from games.play import lists, profiles
from games.play.actions import blocking
from games.players import directory
from games.players.models import Player
from games.ratings import lists as ratings
from games.rules import RULE_SETS
from games.tournaments.access import titles_of
from games.web.common.paging import page_of
from games.web.common.requests import SignedInRequest, costly
from games.web.common.signing_in import signed_in_post
from games.web.common.submit_once import once
from games.web.players.rating_chart import chart_of

GAMES_IN_A_CHART = 200


class ReportForm(forms.Form):
    text = forms.CharField(
        label=_("What happened?"),
        max_length=MAX_REPORT_LENGTH,
        widget=forms.Textarea({"rows": 5}),
        help_text=_("The operator also gets the latest chat between the two of you. The player is not told."),
    )


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    words = request.GET.get("search", "")[:100]
    only = request.GET.get("only", "")
    found = directory.search(words, active=only == "active", welcomes_beginners=only == "beginners")
    return render(
        request,
        "web/players/search.html",
        {"words": words, "only": only, "page": page_of(request, found, 30)},
    )


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    rules = RULE_SETS.get(request.GET.get("rules", ""), RULE_SETS["gala"])
    programs = "programs" in request.GET
    context = {
        "rules": rules,
        "programs": programs,
        "page": page_of(request, ratings.leaderboard(rules.id, programs), 50),
    }
    return render(request, "web/players/leaderboard.html", context)


@require_safe
@costly
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, viewer = directory.visible_player(name), request.user
    context = {
        "player": player,
        "records": [
            (
                record,
                chart_of(
                    list(ratings.history_of(player, record.rules.id).reverse()[:GAMES_IN_A_CHART])[::-1]
                ),
            )
            for record in profiles.records_of(player)
        ],
        "page": page_of(request, lists.public_games_of(player), 20),
        "against": profiles.head_to_head(viewer, player) if isinstance(viewer, Player) else None,
        "titles": titles_of(player),
        "rungs": player.rungs.select_related("ladder").order_by("ladder"),
        "is_blocked": isinstance(viewer, Player) and viewer.blocks.filter(blocked=player).exists(),
    }
    return render(request, "web/players/profile.html", context)


@signed_in_post
def block(request: SignedInRequest, name: str) -> HttpResponse:
    player = directory.visible_player(name)
    (blocking.unblock if "lift" in request.POST else blocking.block)(request.user, player)
    return redirect(player)


@login_required
@require_safe
def blocked(request: SignedInRequest) -> HttpResponse:
    return render(
        request,
        "web/settings/blocked.html",
        {"page": page_of(request, directory.blocked_by(request.user), 50)},
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@once
def report(request: SignedInRequest, name: str) -> HttpResponse:
    player, form = (
        directory.visible_player(name),
        ReportForm(request.POST if request.method == "POST" else None),
    )
    if form.is_valid():
        try:
            moderation.report(request.user, player, form.cleaned_data["text"], timezone.now())
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Thank you. The operator has your report."))
            return redirect(player)
    return render(request, "web/players/report.html", {"player": player, "form": form})
