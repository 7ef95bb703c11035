from django.apps import AppConfig
from django.utils.translation import gettext

from games.rules import words


class PlayersConfig(AppConfig):
    name = "games.players"

    def ready(self) -> None:
        words.translate_with(gettext)
