"""A full-width search: every move and every defence, with no estimate of any position."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.engine.puzzles.goals import Win
from games.rules.move import Move
from games.rules.position import Position

# Each right move, with the defence and the right moves after that. None where the move reaches the goal.
Solution = dict[str, "tuple[str, Solution] | None"]


class TooHard(Exception):
    """The allowance ran out, so nothing is proven."""


@dataclass
class Allowance:
    """Work is counted in positions, so that the result does not depend on the machine."""

    positions: int

    def spend(self) -> None:
        self.positions -= 1
        if self.positions < 0:
            raise TooHard


class Solver:
    """A length counts the moves of the side that is to reach the goal.

    The house rules are left out: a puzzle starts afresh, and is too short for either of their draws.
    """

    def __init__(self, goal: Win, allowance: Allowance) -> None:
        self.goal = goal
        self.allowance = allowance
        self._rules = goal.rules
        self._known: dict[tuple[Position, int], bool] = {}
        # What worked last at each length is tried first. This changes only the order.
        self._last_attack: dict[int, Move] = {}
        self._last_defence: dict[int, Move] = {}

    def shortest(self, position: Position, longest: int) -> int | None:
        return next((length for length in range(1, longest + 1) if self.can_force(position, length)), None)

    def can_force(self, position: Position, length: int) -> bool:
        """Whether the side to move reaches the goal in at most so many moves."""
        if length < 1:
            return False
        key = position, length
        if key not in self._known:
            self._known[key] = self.can_force(position, length - 1) or any(self.right_moves(position, length))
        return self._known[key]

    def right_moves(self, position: Position, length: int) -> Iterator[Move]:
        for move in self._moves(position, self._last_attack.get(length)):
            if self.goal.is_reached_by(position, move) or (
                length > 1 and self._has_no_defence(self._after(position, move), length - 1)
            ):
                self._last_attack[length] = move
                yield move

    def solution(self, position: Position, length: int) -> Solution:
        """Every right move against the toughest defence. `length` must be the shortest."""
        found: Solution = {}
        for move in sorted(self.right_moves(position, length), key=str):
            if length == 1:
                found[move.text] = None
                continue
            after = self._after(position, move)
            defence = self._toughest_defence(after, length - 1)
            found[move.text] = defence.text, self.solution(self._after(after, defence), length - 1)
        return found

    def _has_no_defence(self, position: Position, length: int) -> bool:
        defences = self._moves(position, self._last_defence.get(length))
        for defence in defences:
            if not self.can_force(self._after(position, defence), length):
                self._last_defence[length] = defence
                return False
        # With no move left the game is over, and the move before it did not reach the goal.
        return bool(defences)

    def _toughest_defence(self, position: Position, length: int) -> Move:
        """Of those that hold out longest, the one that leaves the fewest right moves. Captures come first."""
        counted = []
        for defence in sorted(self._moves(position), key=lambda move: (-move.takes, move.text)):
            after = self._after(position, defence)
            if not self.can_force(after, length - 1):
                answers = len(list(self.right_moves(after, length)))
                if answers == 1:
                    return defence
                counted.append((answers, defence))
        return min(counted, key=lambda each: each[0])[1]

    def _moves(self, position: Position, first: Move | None = None) -> list[Move]:
        self.allowance.spend()
        moves = self._rules.legal_moves(position)
        return moves if first is None else sorted(moves, key=lambda move: move is not first)

    def _after(self, position: Position, move: Move) -> Position:
        return position.after(self._rules.changes(position, move))
