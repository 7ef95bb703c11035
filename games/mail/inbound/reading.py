"""Finds the commands among everything else that a reply holds."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from games.mail.inbound.commands import Command, read_command
from games.mail.inbound.lines import own_lines, runs_on, text_of_html
from games.mail.inbound.vocabulary import Verb
from games.rules.notation import read_move

_LOOSE_MOVE = re.compile(
    r"(?<![\[\w])[a-j][0-9]{1,2} ?(?:[-–x]|to)? ?[a-j][0-9]{1,2}(?![\]\w])", re.IGNORECASE
)


@dataclass
class Reading:
    commands: list[Command] = field(default_factory=list)
    buried_moves: list[str] = field(default_factory=list)  # among other words
    afterthoughts: list[str] = field(default_factory=list)  # those of them that follow a move
    has_unsaid_line: bool = False

    @property
    def verbs(self) -> set[Verb]:
        return {command.verb for command in self.commands}


def read_reply(plain: str, html: str, language: str = "en") -> Reading:
    """From both forms of a mail, each command once and in the order in which they are carried out."""
    reading, from_plain = (
        _read(own_lines(text_of_html(html)), language, is_wrapped=False),
        _read(own_lines(plain), language, is_wrapped=True),
    )
    # Where both forms hold the words, the HTML knows better whether they are a line, and whether a signature.
    in_html = " ".join(text_of_html(html, with_signature=True).split())
    reading.commands += [command for command in from_plain.commands if not _holds(in_html, command.line)]
    for name in ("buried_moves", "afterthoughts"):
        getattr(reading, name).extend(move for move in getattr(from_plain, name) if not _holds(in_html, move))
    reading.has_unsaid_line |= from_plain.has_unsaid_line and not in_html
    distinct = {_meaning(command): command for command in reading.commands}
    reading.commands = sorted(distinct.values(), key=lambda command: command.verb.value)
    return reading


def _read(lines: Iterable[str], language: str, *, is_wrapped: bool) -> Reading:
    reading, before, last = Reading(), "", None
    has_moved = has_commanded = has_signed_off = False
    for line in lines:
        command = read_command(line, language)
        is_chat = command is not None and command.verb is Verb.SAY
        if is_wrapped and runs_on(before, line) and not (is_chat and last):
            # A signature begins with a capital, so only a line in lower case is taken as more of the chat.
            if last and last.verb is Verb.SAY and not command and line[:1].islower():
                last = reading.commands[-1] = Command(Verb.SAY, f"{last.argument} {line}", last.line)
                before = line
                continue
            command = None
        if command and is_chat and has_signed_off:
            reading.has_unsaid_line, command = True, None
        elif command:
            reading.commands.append(command)
            has_commanded, has_moved = True, has_moved or command.verb is Verb.MOVE
        elif line == ">":
            has_commanded = has_signed_off = False
        elif line:
            has_signed_off = has_commanded
            loose = _LOOSE_MOVE.findall(line)[:5]
            reading.buried_moves += loose
            reading.afterthoughts += loose if has_moved else []
        before, last = line, command
    return reading


def _holds(text: str, words: str) -> bool:
    return " ".join(words.split()) in text.replace(f"[{words}]", "")


def _meaning(command: Command) -> object:
    if command.verb is not Verb.MOVE:
        return command.verb, command.argument
    written = read_move(command.argument)
    return written.squares[0], written.squares[-1], written.takes == 2
