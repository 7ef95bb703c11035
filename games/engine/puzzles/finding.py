"""Finds the puzzles in one game."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from games.engine.puzzles.goals import GOALS, Win, WinKing, takes_a_king
from games.engine.puzzles.proof import Proven, prove
from games.engine.puzzles.solver import Allowance, Solver, TooHard
from games.rules import RULE_SETS
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.side import Side

LONGEST = {"gala": 3, "murus": 4}  # the rule sets that have puzzles, and how far a proof is affordable
POSITIONS_PER_GAME = 60_000
OPENING_PLIES = 10  # many games share these


def puzzles_in(
    replay: Replay, lengths: Collection[int], allowance: Allowance, loser: Side | None = None
) -> list[Proven]:
    """At most one puzzle for each goal: the longest of these lengths that the allowance can prove.

    `loser` is a side that resigned or ran out of time, perhaps because it saw what was coming.
    """
    solvers = [Solver(goal(replay.rules), allowance) for goal in GOALS.values()]
    return [puzzle for solver in solvers if (puzzle := _best(solver, replay, lengths, loser))]


def puzzles_in_record(rules_id: str, moves: list[str], loser: Side | None) -> list[Proven]:
    """For a game that people played. Its last move alone would make a dull puzzle."""
    rules = RULE_SETS[rules_id]
    replay = Replay(rules, rules.start())
    for text in moves:
        replay.play(text)
    return puzzles_in(replay, range(2, LONGEST[rules_id] + 1), Allowance(POSITIONS_PER_GAME), loser)


def _best(solver: Solver, replay: Replay, lengths: Collection[int], loser: Side | None) -> Proven | None:
    ply = _last_chance(solver.goal, replay, loser)
    if ply is None:
        return None
    with suppress(TooHard):
        chances = list(_leading_up_to(solver, replay.positions, ply, max(lengths)))
        for length, position in sorted(chances, key=lambda chance: -chance[0]):
            if length in lengths and (puzzle := prove(solver, position, length)):
                return puzzle
    return None


def _last_chance(goal: Win, replay: Replay, loser: Side | None) -> int | None:
    """The ply at which the goal was reached, or else the last turn of a side whose opponent gave up."""
    positions, last = replay.positions, len(replay.moves)
    if isinstance(goal, WinKing):
        for ply in range(last):
            if takes_a_king(positions[ply], positions[ply + 1]):
                return ply
    elif replay.outcome and replay.outcome.winner:
        return last - 1
    if replay.outcome or loser is None:
        return None
    return last - 1 if replay.position.turn is loser else last


def _leading_up_to(
    solver: Solver, positions: Sequence[Position], ply: int, longest: int
) -> Iterator[tuple[int, Position]]:
    """Walks back through one side's turns for as long as it could force the goal, and gives each length."""
    for earlier in range(ply, OPENING_PLIES - 1, -2):
        position = positions[earlier]
        length = solver.shortest(position, longest) if solver.goal.suits(position) else None
        if length is None:
            return
        yield length, position
        if length == longest:
            return
