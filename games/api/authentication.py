from typing import Any, cast

from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request

from games.players.grants import Grant, grant_for
from games.players.refusal import Refusal


class BearerAuthentication(BaseAuthentication):
    """Gives the player, and as `request.auth` the scopes that the token holds."""

    def authenticate(self, request: Request) -> Grant | None:
        secret = bearer_secret(request.headers.get("Authorization", ""))
        return grant(secret) if secret else None


class HasScope(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        require_scope(cast(list[str] | None, request.auth), scope_needed(view, request.method or ""))
        return True


def bearer_secret(header: str) -> str:
    scheme, _, secret = header.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


def grant(secret: str) -> Grant:
    if found := grant_for(secret):
        return found
    raise Refusal("not_authenticated", "That token is unknown, has expired or has been revoked.")


def require_scope(scopes: list[str] | None, scope: str) -> None:
    if scopes is None:
        raise Refusal("not_authenticated", "Send a token in the header “Authorization: Bearer TOKEN”.")
    if scope not in scopes:
        raise Refusal("missing_scope", f"This needs a token with the scope “{scope}”.")


def scope_needed(view: Any, method: str) -> str:
    return str(view.read_scope if method in SAFE_METHODS else view.write_scope)
