"""The computer players' accounts, one for each level."""

from typing import Any

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.players import usernames
from games.players.accounts import player_named
from games.players.models import Player

LEVELS = ("easy", "medium", "hard")


def bot_at(level: str) -> Player:
    if level not in LEVELS:
        raise Refusal("invalid_request", _("That form was incomplete, so nothing was done."))
    return player_named(usernames.BOT + level)


def level_of(bot: Player) -> str:
    return bot.username.removeprefix(usernames.BOT)


def create_bots(using: str, apps: Apps = current_apps, **signal: Any) -> None:
    """After every `migrate` and `flush`. With no password and no address, nobody can sign in as one."""
    players = apps.get_model("players", "Player").objects.using(using)
    for level in LEVELS:
        players.get_or_create(username=usernames.BOT + level, defaults={"password": "!", "mail_mode": "none"})
