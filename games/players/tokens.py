"""Personal API tokens. Only a hash is stored; a token is random enough to need no slow one."""

import hashlib
import secrets
from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.players.locking import lock_acting_player, lock_players
from games.players.models import Player, Token

PREFIX = "gala_"
MAX_TOKENS = 50


@transaction.atomic
def issue_token(player: Player, name: str, scopes: Iterable[str]) -> str:
    lock_acting_player(player)
    if player.tokens.count() >= MAX_TOKENS:
        raise Refusal("limit_reached", _("You have {most} tokens. Revoke one first.").format(most=MAX_TOKENS))
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(player=player, name=name, scopes=sorted(scopes), digest=digest(secret))
    return secret


@transaction.atomic
def revoke_token(token: Token) -> None:
    lock_players(token.player)  # so that it cannot make a webhook meanwhile
    token.delete()


def use_token(secret: str) -> Token | None:
    tokens = Token.objects.select_related("player").filter(digest=digest(secret), player__is_active=True)
    token = next(iter(tokens), None)
    # The day is the owner's, since it is shown to them.
    if token and token.used_on != (today := timezone.localdate(timezone=token.player.zone)):
        Token.objects.filter(pk=token.pk).update(used_on=today)
    return token


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
