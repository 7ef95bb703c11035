"""A visitor is never signed in. On a game's own routes, and nowhere else, they act as their stand-in."""

from typing import Any

from django.http import HttpRequest
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.bots import practice
from games.players.models import Player

_KEY = "visitor"


class VisitorMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]) -> None:
        visitor = visitor_of(request) if "game_id" in kwargs and not request.user.is_authenticated else None
        if visitor and practice.games_of(visitor).filter(pk=kwargs["game_id"]).exists():
            request.user = visitor


def visitor_of(request: HttpRequest) -> Player | None:
    return (
        practice.visitors().filter(username=request.session[_KEY]).first()
        if _KEY in request.session
        else None
    )


def become_visitor(request: HttpRequest) -> Player:
    visitor = visitor_of(request) or practice.new_visitor(timezone.now())
    request.session[_KEY] = visitor.username
    return visitor


def on_sign_in(request: HttpRequest, user: Player, **signal: Any) -> None:
    if visitor := visitor_of(request):
        practice.hand_over(visitor, user)
