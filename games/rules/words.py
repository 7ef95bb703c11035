"""The rules speak English, unless the program around them hands in a translator."""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def translate_with(translator: Callable[[str], str]) -> None:
    global _translate
    _translate = translator


def gettext(text: str) -> str:
    return _translate(text) if text else ""


def gettext_noop(text: str) -> str:
    """Marks a text that is translated where it is shown."""
    return text
