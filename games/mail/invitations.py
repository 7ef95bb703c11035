"""Answering an invitation that was sent to an address, by its link or by a reply."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.mail.models import ReplyToken
from games.play.actions import challenging
from games.play.models import Challenge, Game
from games.players.accounts import create_player, player_with_address, suggest_username
from games.players.models import Player
from games.players.refusal import Refusal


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
    player = player_with_address(invitation.email)
    player = player or create_player(
        username or suggest_username(invitation.email), invitation.email, language or invitation.language
    )
    return player, challenging.accept(invitation.pk, player, now)
