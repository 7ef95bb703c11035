"""Reads a move as people type it. Whether it is legal is the rule set's question."""

import re
import unicodedata
from dataclasses import dataclass

from games.rules.errors import MalformedMove
from games.rules.words import gettext as _

MAX_MOVE_LENGTH = 100

DASHES = "-‐‑‒–—―−"
_SQUARE = r"[a-z][0-9]{1,2}"
_BETWEEN = rf"\s*(?:(?:[{DASHES}]{{1,3}}>?|[x×:>→*]|to)\s*)?"
_MOVE = re.compile(
    rf"""(?:[0-9]{{1,4}}\s*(?:\.\s*){{1,4}})?          # a move number
         (?:[a-z]\s*)??                                # a piece letter
         (?P<route>{_SQUARE}(?:{_BETWEEN}{_SQUARE})+)
         (?:\s*[.!+?\#]){{0,3}}(?:\s*gala\s*!)?""",
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class WrittenMove:
    squares: tuple[str, ...]
    takes: int | None  # set only by the two signs that can tell moves apart


def normalized(text: str) -> str:
    """NFKC, in pieces, since the library takes quadratic time over a long run of accents."""
    pieces = (text[at : at + MAX_MOVE_LENGTH] for at in range(0, len(text), MAX_MOVE_LENGTH))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)


def tidy(text: str) -> str:
    """Lower case and single spaces, without the invisible characters that copying brings along."""
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return " ".join(normalized(visible).lower().split())


def read_move(text: str) -> WrittenMove:
    if len(text) > MAX_MOVE_LENGTH:
        raise MalformedMove(_("A move has at most {most} characters.").format(most=MAX_MOVE_LENGTH))
    match = _MOVE.fullmatch(tidy(text))
    if match is None:
        raise MalformedMove(_("That is not a move. Write the square it starts on and the one it ends on."))
    route = match["route"]
    signs = re.sub(_SQUARE, "", route)
    takes = 2 if "*" in signs else 1 if "x" in signs or "×" in signs else None
    return WrittenMove(tuple(re.findall(_SQUARE, route)), takes)


def is_move(text: str) -> bool:
    return len(text) <= MAX_MOVE_LENGTH and _MOVE.fullmatch(tidy(text)) is not None
