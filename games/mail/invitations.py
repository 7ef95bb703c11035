"""Answering an invitation that was sent to an address, by its link or by a reply."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.mail.models import ReplyToken
from games.play.actions import challenging
from games.play.models import Challenge, Game
from games.players.accounts import (
    create_player,
    holder_of_address,
    suggest_username,
    verified_address,
    verify_address,
)
from games.players.models import Player


def invitation_for(key: str) -> Challenge:
    token = ReplyToken.objects.filter(pk=key.lower(), player=None).first()
    if token is None or token.challenge is None:
        raise Refusal("not_found", _("There is no such invitation. The link may have been cut in two."))
    return token.challenge


@transaction.atomic
def accept(
    invitation: Challenge, now: datetime, username: str = "", language: str = ""
) -> tuple[Player, Game]:
    """Makes the account if there is none. The caller has seen proof that they read the invited address."""
    player = holder_of_address(invitation.email)
    if player is None:
        name = username or suggest_username(invitation.email)
        player = create_player(name, invitation.email, language or invitation.language)
    elif not player.is_active:
        raise Refusal("not_allowed", _("The account is closed."))
    elif not verified_address(player):
        verify_address(player)
        player.username = username or player.username
        player.save(update_fields=["username"])
    return player, challenging.accept(invitation.pk, player, now)
