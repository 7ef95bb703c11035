"""The computer players' accounts, one for each level."""

from typing import Any

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.utils.translation import gettext as _

from games.club.players import usernames
from games.club.players.accounts import player_named
from games.club.players.models import Player
from games.core.refusal import Refusal

MY_LEVEL = "my-level"
LEVELS = ("easy", "medium", "hard", MY_LEVEL)
NAMES = {level: usernames.BOT + level for level in LEVELS}


def bot_at(level: str) -> Player:
    if level not in LEVELS:
        raise Refusal("invalid_request", _("That form was incomplete, so nothing was done."))
    return player_named(NAMES[level])


def level_of(bot: Player) -> str:
    return next(level for level, name in NAMES.items() if name == bot.username)


def create_bots(using: str, apps: Apps = current_apps, **signal: Any) -> None:
    """After every `migrate` and `flush`. With no password and no address, nobody can sign in as one."""
    model = apps.get_model("players", "Player")
    if not hasattr(model, "kind"):
        return  # an older schema, into which a backup is about to be restored
    for name in NAMES.values():
        model.objects.using(using).get_or_create(
            username=name, defaults={"kind": Player.Kind.COMPUTER, "password": "!", "mail_mode": "none"}
        )
