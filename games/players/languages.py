from contextlib import AbstractContextManager

from django.conf import settings
from django.utils import translation

from games.players.models import Player


def speaking(language: str) -> AbstractContextManager[None]:
    return translation.override(language or settings.LANGUAGE_CODE)


def speaking_to(player: Player) -> AbstractContextManager[None]:
    """For words that somebody other than the current reader is to get."""
    return speaking(player.language)
