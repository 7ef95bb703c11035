"""Wording a text in its reader's language, who may be somebody other than the player who is acting."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.utils import translation


def in_language(language: str) -> AbstractContextManager[None]:
    """Switches to this language, or to the site's default if it is blank."""
    return translation.override(language or settings.LANGUAGE_CODE)
