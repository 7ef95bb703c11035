"""Wording a text in its reader's language, who may be somebody other than the player who is acting."""

from contextlib import AbstractContextManager

from django.conf import settings
from django.utils import translation


def in_language(language: str) -> AbstractContextManager[None]:
    """A blank one means the site's own."""
    return translation.override(language or settings.LANGUAGE_CODE)
