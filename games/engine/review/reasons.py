"""Why a move is bad, found by letting the engine play on from it."""

from dataclasses import dataclass

from games.engine.review.opinion import GLANCE, Opinion, opinion_of
from games.engine.scores import DECISIVE
from games.rules.move import Move
from games.rules.replay import Replay
from games.rules.side import Side

LONGEST_FORCED_END = 6  # the winner's moves; a longer one explains nothing to a person
MOVES_TO_LOSE_A_PIECE = 3


@dataclass(frozen=True, slots=True)
class Reason:
    code: str = ""  # how the game then ends, or `loses_...`, `misses_...` or `allows_draw`; blank for none
    moves: int = 0


def reason_against(replay: Replay, move: Move, best: Opinion, answer: Opinion) -> Reason:
    """`best` is the opinion of the replay's position, and `answer` that of the position after the move."""
    mover, after = replay.position.turn, replay.after(move)
    if answer.score > DECISIVE and (moves := answer.moves_to_the_end or 0) <= LONGEST_FORCED_END:
        outcome = _played_on(after, answer, 2 * moves).outcome
        return Reason(outcome.reason if outcome and outcome.winner is mover.other else "loses_game", moves)
    if best.score > DECISIVE and (moves := best.moves_to_the_end or 0) <= LONGEST_FORCED_END:
        return Reason("misses_win", moves)
    plies, start = 2 * MOVES_TO_LOSE_A_PIECE, len(replay.moves)
    line, best_line = _played_on(after, answer, plies), _played_on(replay, best, plies + 1)
    if line.outcome and not line.outcome.winner and not best_line.outcome:
        return Reason("allows_draw")
    if "K" not in replay.rules.piece_names:
        return Reason()  # a sacrifice costs both sides a stone, so counting them explains nothing
    (kings, pieces), (best_kings, best_pieces) = (_gains(each, start, mover) for each in (line, best_line))
    if kings < min(best_kings, 0):
        king = mover.piece("K")
        counts = [position.pieces.count(king) for position in line.positions[start:]]
        return Reason("loses_king", counts.index(counts[0] - 1) // 2)
    if best_kings > max(kings, 0):
        return Reason("misses_king")
    if pieces < min(best_pieces, 0):
        return Reason("loses_piece")
    return Reason("misses_piece") if best_pieces > max(pieces, 0) else Reason()


def _played_on(replay: Replay, opinion: Opinion, plies: int) -> Replay:
    for left in reversed(range(plies)):
        if opinion.move is None:
            break
        replay = replay.after(opinion.move)
        if left:
            opinion = opinion_of(replay, GLANCE // 3)
    return replay


def _gains(line: Replay, start: int, side: Side) -> tuple[int, int]:
    """By how many kings, and how many pieces in all, the side's lead has grown since that ply."""

    def leads(pieces: str) -> tuple[int, int]:
        kings = pieces.count(side.piece("K")) - pieces.count(side.other.piece("K"))
        return kings, sum(map(side.owns, pieces)) - sum(map(side.other.owns, pieces))

    before, now = leads(line.positions[start].pieces), leads(line.position.pieces)
    return now[0] - before[0], now[1] - before[1]
