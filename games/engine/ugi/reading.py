"""Reads the arguments of the commands `position` and `go`."""

import re
from dataclasses import replace
from math import inf
from sys import maxsize

from games.engine.levels import LEVELS, Level
from games.rules.errors import MalformedPosition, MoveError
from games.rules.replay import MAX_PLIES, Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side

HARD = LEVELS["hard"]
MOVES_TO_GO = 20  # a clock is shared out as if so many moves were left
RESERVE = 30  # milliseconds that stay on the clock, for the answer to travel
LIMITS = ("movetime", "depth", "nodes", "p1time", "p2time", "p1inc", "p2inc", "movestogo")


class BadCommand(ValueError):
    """The message is for whoever sent the command."""


def quoted(word: str) -> str:
    return repr(word[:30])


def read_position(rules: RuleSet, words: list[str]) -> Replay:
    lowered = [word.lower() for word in words]
    end = lowered.index("moves") if "moves" in lowered else len(words)
    moves = words[end + 1 :]
    if lowered[:end] != ["startpos"] and lowered[:1] != ["fen"]:
        raise BadCommand("Write position startpos or position fen POSITION, and then moves MOVES if any.")
    if len(moves) > MAX_PLIES:
        raise BadCommand(f"A game has at most {MAX_PLIES} moves.")
    try:
        start = rules.parse_position(" ".join(words[1:end])) if lowered[0] == "fen" else rules.start()
        replay = Replay(rules, start)
        for move in moves:
            replay.play(move)
    except (MalformedPosition, MoveError) as error:
        raise BadCommand(str(error)) from None
    return replay


def read_limits(words: list[str]) -> tuple[dict[str, int], list[str]]:
    """The limits that can be read, and what is wrong with the rest."""
    limits, faults = {}, []
    left = [word.lower() for word in reversed(words)]
    while left:
        name = left.pop()
        if name == "infinite":
            limits[name] = 1
        elif name not in LIMITS:
            faults.append(f"go does not know {quoted(name)}. It knows infinite, {', '.join(LIMITS)}.")
        # A clock may be below zero, where a match allows overtime.
        elif left and re.fullmatch("-?[0-9]{1,12}" if name[0] == "p" else "[0-9]{1,12}", left[-1]):
            limits[name] = int(left.pop())
        else:
            faults.append(f"{name} needs a whole number of at most 12 digits.")
    return limits, faults


def level_within(limits: dict[str, int], turn: Side) -> Level:
    """The search ends at the first limit that it reaches. Without any, it is that of the site."""
    player = "p1" if turn is Side.WHITE else "p2"
    if not limits.keys() & {"infinite", "movetime", "depth", "nodes", f"{player}time"}:
        return HARD
    milliseconds = limits.get("movetime", inf)
    if (clock := limits.get(f"{player}time")) is not None:
        share = clock / (limits.get("movestogo") or MOVES_TO_GO) + limits.get(f"{player}inc", 0)
        milliseconds = min(milliseconds, share, 0.8 * clock - RESERVE)
    return replace(
        HARD,
        depth=max(1, min(limits.get("depth", HARD.depth), HARD.depth)),
        seconds=milliseconds / 1000,
        positions=limits.get("nodes", maxsize),
    )
