"""Answers the commands of the Universal Game Interface, a line at a time."""

import re
import time
from collections.abc import Callable
from random import Random

from games.engine.budget import Clock
from games.engine.nodes import node_of
from games.engine.ugi.reading import BadCommand, level_within, quoted, read_limits, read_position
from games.engine.ugi.thinking import Say, Thinking
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side

MAX_LINE = 100_000
MAX_SEED = 2**31 - 1
CLOCKS: dict[str, Clock] = {"wall": time.monotonic, "cpu": time.process_time}
RESULTS = {Side.WHITE: "p1win", Side.BLACK: "p2win", None: "draw"}
NO_POSITION = "The last position was refused. Send another."


class Dialogue:
    def __init__(self, rules: RuleSet, say: Say) -> None:
        self._rules, self._say = rules, say
        self._replay: Replay | None = Replay(rules, rules.start())
        self._thinking: Thinking | None = None
        self._clock, self._dice = CLOCKS["wall"], Random()
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "ugi": self._introduce,
            "isready": self._get_ready,
            "setoption": self._set_option,
            "uginewgame": lambda _: self._set_position(["startpos"]),
            "position": self._set_position,
            "query": self._answer_query,
            "go": self._go,
            "stop": lambda _: self.stop(),
        }

    def hear(self, line: str) -> bool:
        """Acts on a line, and returns whether more are wanted."""
        first, *words = line.split() or [""]
        name = first.lower()
        try:
            if len(line) > MAX_LINE:
                if name == "position":
                    self._replay = None
                raise BadCommand(f"A line has at most {MAX_LINE} characters.")
            if name == "quit":
                return False
            if name in self._commands:
                self._commands[name](words)
            elif name:
                raise BadCommand(f"{quoted(first)} is not one of {', '.join(self._commands)}, quit.")
        except BadCommand as error:
            self._complain(str(error))
        return True

    def stop(self) -> None:
        if self._thinking:
            self._thinking.stop()

    def finish(self) -> None:
        """At the end of the input, lets a search with a limit reach it, so that a pipe gets its answer."""
        if self._thinking and not self._thinking.until_stopped:
            self._thinking.wait()

    def _complain(self, fault: str) -> None:
        self._say(f"info string {fault}")

    def _introduce(self, _: list[str]) -> None:
        self._say(f"id name Gala ({self._rules.id})")
        self._say("id author the Gala project")
        self._say("option name Clock type combo default wall var wall var cpu")
        self._say(f"option name Seed type spin default 0 min 0 max {MAX_SEED}")
        self._say("ugiok")

    def _get_ready(self, _: list[str]) -> None:
        node_of(self._rules, self._rules.start())  # builds the tables before any clock runs
        self._say("readyok")

    def _set_option(self, words: list[str]) -> None:
        match [word.lower() for word in words]:
            case ["name", "clock", "value", kind] if kind in CLOCKS:
                self._clock = CLOCKS[kind]
            case ["name", "seed", "value", seed] if (
                re.fullmatch("[0-9]{1,10}", seed) and int(seed) <= MAX_SEED
            ):
                self._dice = Random(int(seed) or None)
            case _:
                raise BadCommand(
                    "Write setoption name Clock value wall or cpu,"
                    f" or setoption name Seed value 0 to {MAX_SEED}."
                )

    def _set_position(self, words: list[str]) -> None:
        # If this one is refused, a move for the position before it would be a wrong answer.
        self._replay = None
        self._replay = read_position(self._rules, words)

    def _answer_query(self, words: list[str]) -> None:
        if self._replay is None:
            self._complain(NO_POSITION)
            self._say("response none")
            return
        outcome = self._replay.outcome
        answers = {
            "gameover": str(outcome is not None).lower(),
            "p1turn": str(self._replay.position.turn is Side.WHITE).lower(),
            "result": RESULTS[outcome.winner] if outcome else "none",
        }
        question = " ".join(words).lower()
        if question not in answers:
            self._complain(f"The queries are {', '.join(answers)}.")
        self._say(f"response {answers.get(question, 'none')}")

    def _go(self, words: list[str]) -> None:
        """Every `go` gets one `bestmove`, since the other side waits for it."""
        self.stop()
        limits, faults = read_limits(words)
        if faults:
            self._complain(faults[0])
        if self._replay is None or self._replay.outcome:
            self._complain("The game is over." if self._replay else NO_POSITION)
            self._say("bestmove none")
            return
        level = level_within(limits, self._replay.position.turn)
        self._thinking = Thinking(
            self._replay, level, self._dice, self._clock, self._say, until_stopped="infinite" in limits
        )
