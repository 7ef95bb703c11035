"""What a reply asks for. A command is a line that is wholly a command."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from games.rules.notation import is_move, tidy


class Verb(Enum):
    """In the order in which they are carried out: chat first, so that it rides along with the move."""

    SAY = auto()
    ACCEPT = auto()
    DECLINE = auto()
    MOVE = auto()
    IF = auto()
    DRAW = auto()
    CLAIM = auto()
    VACATION = auto()
    RESIGN = auto()
    BOARD = auto()
    HELP = auto()


@dataclass(frozen=True)
class Command:
    verb: Verb
    argument: str
    line: str


_PHRASES = {
    Verb.ACCEPT: "(?:i )?accept(?: (?:the )?(draw|takeback))?",
    Verb.DECLINE: "(?:i )?decline(?: (?:the )?(draw|takeback))?",
    Verb.DRAW: "(?:(?:i )?offer (?:a )?)?draw(?: offer)?",
    Verb.CLAIM: "claim",
    Verb.VACATION: "vacation:? ?(-?[0-9]{1,4}|off|end)(?: days?)?",
    Verb.RESIGN: "(?:i )?resign",
    Verb.BOARD: "board",
    Verb.HELP: "help",
}
# Every command holds one of these words or a square. Our own mail brackets them all: see defusing.py.
OPENING_WORDS = ("say", "accept", "decline", "draw", "claim", "vacation", "resign", "board", "help")

_SAY = re.compile(r"say:?\s+(.+)", re.IGNORECASE)
_LONGEST_PHRASE, _LONGEST_LINE = 40, 1000


def read_command(line: str) -> Command | None:
    if chat := _SAY.fullmatch(line):
        return Command(Verb.SAY, chat[1], line)
    if is_move(line):
        return Command(Verb.MOVE, line, line)
    if len(line) <= _LONGEST_PHRASE:
        for verb, phrase in _PHRASES.items():
            if match := re.fullmatch(rf"{phrase} ?[.!?]{{0,3}}", tidy(line)):
                return Command(verb, "".join(match.groups("")), line)
    return Command(Verb.IF, line, line) if len(line) <= _LONGEST_LINE and line_of(line) else None


def line_of(text: str) -> list[str]:
    """The moves of "if A then B", which may go on as "if C then D". Empty for any other text."""
    lead, *conditions = re.split(r"(?:^|[,;]? )if ", tidy(text))
    pairs = [re.split(",? then ", condition) for condition in conditions]
    is_line = not lead and all(len(pair) == 2 and all(map(is_move, pair)) for pair in pairs)
    return [move for pair in pairs for move in pair] if is_line else []
