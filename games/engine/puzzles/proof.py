"""What makes a position a puzzle."""

from dataclasses import dataclass
from itertools import islice

from games.engine.puzzles.goals import GOALS, TakeKing, Win, WinKing
from games.engine.puzzles.solver import Allowance, Solution, Solver
from games.rules import RULE_SETS
from games.rules.position import Position
from games.rules.rule_set import RuleSet

FEWEST_CHOICES = 5  # with fewer legal moves, a guess does as well as a thought


@dataclass(frozen=True, slots=True)
class Proven:
    rules: str
    goal: str
    length: int
    position: str
    solution: Solution

    @property
    def board(self) -> Position:
        return RULE_SETS[self.rules].parse_position(self.position)


def prove(solver: Solver, position: Position, length: int) -> Proven | None:
    """The puzzle, if one first move alone reaches the solver's goal in this length, and none sooner."""
    goal, rules = solver.goal, solver.goal.rules
    if not goal.suits(position) or len(rules.legal_moves(position)) < FEWEST_CHOICES:
        return None
    if not _has_one_way(solver, position, length):
        return None
    solution = solver.solution(position, length)
    if isinstance(goal, WinKing) and not _is_clearly_about_a_king(solver, position, length, solution):
        return None
    return Proven(rules.id, goal.name, length, str(position), solution)


def holds(puzzle: Proven, allowance: Allowance) -> bool:
    """Proves a stored puzzle again, with its whole solution."""
    solver = Solver(GOALS[puzzle.goal](RULE_SETS[puzzle.rules]), allowance)
    return prove(solver, puzzle.board, puzzle.length) == puzzle


def _has_one_way(solver: Solver, position: Position, length: int) -> bool:
    if solver.can_force(position, length - 1):
        return False
    return len(list(islice(solver.right_moves(position, length), 2))) == 1


def _is_clearly_about_a_king(solver: Solver, position: Position, length: int, solution: Solution) -> bool:
    """No other move takes a king even in exchange, and the solution takes one that is not won back in two."""
    rules = solver.goal.rules
    greedy = Solver(TakeKing(rules), solver.allowance)
    endings = [end for end in _endings(rules, position, solution) if not rules.outcome(end)]
    return (
        bool(endings)
        and not any(greedy.can_force(end, 2) for end in endings)
        and _has_one_way(greedy, position, length)
        and not Solver(Win(rules), solver.allowance).can_force(position, length)
    )


def _endings(rules: RuleSet, position: Position, solution: Solution) -> list[Position]:
    found = []
    for text, sequel in solution.items():
        after = rules.play(position, rules.parse_move(position, text))
        if sequel is None:
            found.append(after)
        else:
            found += _endings(rules, rules.play(after, rules.parse_move(after, sequel[0])), sequel[1])
    return found
