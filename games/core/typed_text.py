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
