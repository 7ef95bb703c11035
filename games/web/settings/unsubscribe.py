"""The page behind a mail's link for unsubscribing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from games.learning.models import CoachSettings
from games.mail.outgoing import unsubscribing
from games.matchmaking.models import LobbyAlert
from games.players.models import Player


@csrf_exempt  # a mail program posts here by itself, and the signed link is the proof
@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest, key: str) -> HttpResponse:
    who = unsubscribing.subscriber(key)
    if request.method == "POST":
        unsubscribing.unsubscribe(who)
    context = {"is_player": isinstance(who, Player), "is_done": request.method == "POST"}
    pages: dict[type, str] = {
        LobbyAlert: "lobby/stop_alerts",
        CoachSettings: "learning/stop_coach",
        unsubscribing.AnnouncementReader: "members/stop_announcements",
    }
    return render(request, f"web/{pages.get(type(who), 'settings/unsubscribe')}.html", context)
