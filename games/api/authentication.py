from typing import Any, cast

from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from games.players.models import Player
from games.players.refusal import Refusal
from games.players.tokens import use_token


class BearerAuthentication(BaseAuthentication):
    """Gives the player, and as `request.auth` the scopes that the token holds."""

    def authenticate(self, request: Request) -> tuple[Player, list[str]] | None:
        scheme, _, secret = request.headers.get("Authorization", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            return None
        token = use_token(secret.strip())
        if token is None:
            raise AuthenticationFailed("That token is unknown or has been revoked.")
        return token.player, token.scopes

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class HasScope(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if request.auth is None:
            raise NotAuthenticated("Send a token in the header “Authorization: Bearer TOKEN”.")
        scope = scope_needed(view, request.method or "")
        if scope not in cast(list[str], request.auth):
            raise Refusal("missing_scope", f"This needs a token with the scope “{scope}”.")
        return True


def scope_needed(view: Any, method: str) -> str:
    return str(view.read_scope if method in SAFE_METHODS else view.write_scope)
