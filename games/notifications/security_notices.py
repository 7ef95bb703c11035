"""Tells a player of a new way into their account, in case somebody else has made it."""

from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.links import absolute
from games.mail.outgoing.outbox import post_notice
from games.players.models import Player


def tell_of_new_access(player: Player, subject: str, news: str) -> None:
    advice = _("If that was not you, sign out everywhere and revoke it: {link}")
    post_notice(player, subject, f"{news}\n\n{advice.format(link=absolute(reverse('sign_out_everywhere')))}")
