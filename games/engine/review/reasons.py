"""Why a move is bad: how the engine's line after it differs from its line after the better move."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.engine.review import gains
from games.engine.review.opinion import GLANCE, STUDY, Opinion, opinion_of
from games.engine.scores import DECISIVE
from games.rules.move import Move
from games.rules.replay import Replay

LONGEST_FORCED_END = 8  # the winner's moves; a longer one explains nothing to a person
HORIZONS = (7, 13, 21)  # plies. A longer line is played only if a shorter one shows nothing
MOST_RECAPTURES = 4
EFFORT = GLANCE // 3  # positions for each move of a line


@dataclass(frozen=True, slots=True)
class Reason:
    """The code is a forced ending, `allows_draw`, or `loses_` or `misses_` and a finder's name."""

    code: str = ""  # blank if there is no plain reason
    moves: int = 0  # of the side that gains
    subject: str = ""
    # It shows the reason, and begins with the move, or with the better one if something was missed.
    line: tuple[str, ...] = field(default=(), compare=False)


@dataclass
class _Line:
    replay: Replay
    opinion: Opinion  # of its last position

    def grow_to(self, plies: int, effort: int) -> None:
        """It does not stop in the middle of an exchange."""
        while (move := self.opinion.move) and len(self.replay.moves) < plies + MOST_RECAPTURES * bool(
            move.takes
        ):
            self.replay = self.replay.after(move)
            self.opinion = opinion_of(self.replay, effort)


def reason_against(
    replay: Replay, move: Move, best: Opinion, answer: Opinion, horizons: Sequence[int] = HORIZONS
) -> Reason:
    """`best` is the opinion of the replay's position, and `answer` that of the position after the move."""
    start, mover = len(replay.moves), replay.position.turn
    played, better = _Line(replay.after(move), answer), _Line(replay, best)

    def reason(code: str, moves: int, line: _Line, subject: str = "") -> Reason:
        return Reason(code, moves, subject, tuple(each.text for each in line.replay.moves[start:]))

    for line, winner in ((played, mover.other), (better, mover)):
        if (
            line.opinion.score > DECISIVE
            and (moves := line.opinion.moves_to_the_end or 0) <= LONGEST_FORCED_END
        ):
            line.grow_to(len(line.replay.moves) + 2 * moves, STUDY)
            if won := gains.victory(line.replay, start, winner):
                return reason(won.subject if line is played else "misses_win", moves, line)
    for plies in horizons:
        played.grow_to(start + plies, EFFORT)
        better.grow_to(start + plies + 1, EFFORT)
        if played.replay.outcome and not played.replay.outcome.winner and not better.replay.outcome:
            return reason("allows_draw", 0, played)
        for find in gains.FINDERS.get(replay.rules.family, [gains.victory]):
            for verb, line, other, side in (
                ("loses", played, better, mover.other),
                ("misses", better, played, mover),
            ):
                if (gain := find(line.replay, start, side)) and not find(other.replay, start, side):
                    moves = (gain.ply - start + (side is mover)) // 2
                    return reason(f"{verb}_{find.__name__}", moves, line, gain.subject)
    return Reason()
