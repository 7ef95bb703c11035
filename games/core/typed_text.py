"""Cleans up text that a user has typed."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"  # emoji and several scripts need these two


def one_line(text: str) -> str:
    """The text without line breaks, and without the control characters that can hide or reverse text."""
    kept = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(re.sub(f"([{_JOINERS}])[{_JOINERS}]+", r"\1", "".join(kept)).split())


def real_name(text: str) -> str:
    """A person's name in any script, with its accents stored in one way, however they were typed."""
    name = unicodedata.normalize("NFC", one_line(text))
    return name if name.strip(_JOINERS + " ") else ""


def paragraphs(text: str) -> str:
    """Like `one_line` for each line, with at most one empty line in a row."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()
