"""The puzzles that ship with the package: a file for each rule set, and a line for each puzzle."""

import json
from importlib.resources import files
from typing import Any

from games.engine.puzzles.proof import Proven
from games.engine.puzzles.solver import Solution


def shipped(rules_id: str) -> list[Proven]:
    text = files("games.engine.puzzles").joinpath(f"shipped/{rules_id}.txt").read_text(encoding="utf-8")
    return [_read_line(rules_id, line) for line in text.splitlines()]


def line_of(puzzle: Proven) -> str:
    """The goal, the length, the position and the solution, parted by tabs."""
    return "\t".join([puzzle.goal, str(puzzle.length), puzzle.position, json.dumps(puzzle.solution)])


def solution_from_json(stored: dict[str, Any]) -> Solution:
    return {move: sequel and (sequel[0], solution_from_json(sequel[1])) for move, sequel in stored.items()}


def _read_line(rules_id: str, line: str) -> Proven:
    goal, length, position, solution = line.split("\t")
    return Proven(rules_id, goal, int(length), position, solution_from_json(json.loads(solution)))
