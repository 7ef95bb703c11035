"""`gala engine`: its arguments, and its standard input and output."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from threading import Lock
from typing import BinaryIO

from games.engine.ugi.dialogue import MAX_LINE, Dialogue
from games.rules import RULE_SETS

DESCRIPTION = "The hard computer on standard input and output, speaking the Universal Game Interface."


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(prog="gala engine", description=DESCRIPTION)
    add_arguments(parser)
    run(parser.parse_args(arguments).rules)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", required=True, type=str.lower, choices=RULE_SETS, help="the game to play")


def run(rules_id: str) -> None:
    writing = Lock()

    def say(line: str) -> None:
        # Unbuffered, so that nothing is left to fail at exit when the reader has gone.
        with writing, suppress(BrokenPipeError):
            os.write(sys.stdout.fileno(), f"{line}\n".encode("ascii", "backslashreplace"))

    dialogue = Dialogue(RULE_SETS[rules_id], say)
    with suppress(KeyboardInterrupt):
        if all(map(dialogue.hear, lines(sys.stdin.buffer))):
            dialogue.finish()
    dialogue.stop()


def lines(stream: BinaryIO) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to tell that it is."""
    most = 4 * (MAX_LINE + 2)  # a character has up to four bytes
    while line := stream.readline(most):
        rest = line
        while len(rest) == most and not rest.endswith(b"\n"):
            rest = stream.readline(most)
        yield line.decode("utf-8-sig", "replace").rstrip("\r\n")
