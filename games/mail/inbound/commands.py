"""What a reply asks for. A command is a line that is wholly a command."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from games.mail.inbound.lines import own_lines, text_of_html
from games.rules.notation import is_move, read_move, tidy

MAX_COMMANDS = 30


class Verb(Enum):
    """In the order in which they are carried out: chat first, so that it rides along with the move."""

    SAY = auto()
    ACCEPT = auto()
    DECLINE = auto()
    MOVE = auto()
    RESIGN = auto()
    BOARD = auto()
    HELP = auto()


@dataclass(frozen=True)
class Command:
    verb: Verb
    argument: str = ""


_PHRASES = {
    Verb.ACCEPT: "(i )?accept",
    Verb.DECLINE: "(i )?decline",
    Verb.RESIGN: "(i )?resign",
    Verb.BOARD: "board",
    Verb.HELP: "help",
}
# Every command holds one of these words or a square. Our own mail brackets them all: see defusing.py.
OPENING_WORDS = ("say", "accept", "decline", "resign", "board", "help")

_SAY = re.compile(r"say[:,]?\s+(.+)", re.IGNORECASE)
_LONGEST_PHRASE = 40
_WRAP_FROM, _WRAP_UNTIL = 70, 80  # where mail programs break their lines
_LOOSE_MOVE = re.compile(
    r"(?<![\[\w])[a-j][0-9]{1,2} ?(?:[-–x]|to)? ?[a-j][0-9]{1,2}(?![\]\w])", re.IGNORECASE
)


def read_commands(plain: str, html: str) -> list[Command]:
    """From both forms of a mail, each command once."""
    from_html = _commands(own_lines(text_of_html(html)))
    from_plain = _commands(_unwrapped(own_lines(plain)))
    if any(command.verb is Verb.SAY for command in from_html):
        from_plain = [c for c in from_plain if c.verb is not Verb.SAY]  # the plain form may have cut it short
    distinct = {_meaning(command): command for command in from_html + from_plain}
    return sorted(distinct.values(), key=lambda command: command.verb.value)


def buried_move(plain: str, html: str) -> str | None:
    """Something like a move that stands among other words."""
    lines = own_lines(text_of_html(html) or plain)
    found = _LOOSE_MOVE.search("\n".join(line for line in lines if not _SAY.fullmatch(line)))
    return found[0] if found else None


def read_command(line: str) -> Command | None:
    if chat := _SAY.fullmatch(line):
        return Command(Verb.SAY, chat[1])
    if is_move(line):
        return Command(Verb.MOVE, line)
    if len(line) <= _LONGEST_PHRASE:
        for verb, phrase in _PHRASES.items():
            if re.fullmatch(rf"{phrase} ?[.!?]{{0,3}}", tidy(line)):
                return Command(verb)
    return None


def _commands(lines: Iterable[str]) -> list[Command]:
    found = (command for line in lines if line and (command := read_command(line)))
    return list(islice(found, MAX_COMMANDS + 1))


def _unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """Leaves out a line that only looks like a command because a long sentence was wrapped before it."""
    before = ""
    for line in lines:
        did_not_fit = len(before) <= _WRAP_UNTIL and len(f"{before} {line.partition(' ')[0]}") > _WRAP_FROM
        is_mid_sentence = (before[-1:].isalnum() or before.endswith(",")) and "://" not in before
        yield "" if did_not_fit and is_mid_sentence else line
        before = line


def _meaning(command: Command) -> object:
    if command.verb is not Verb.MOVE:
        return command
    written = read_move(command.argument)
    return written.squares[0], written.squares[-1], written.takes == 2
