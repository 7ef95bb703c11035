"""Whether a player's try at a position is as good as the move that a review offers."""

from games.engine.review.opinion import STUDY, Opinion, chances, opinion_of, score_before
from games.engine.review.reasons import HORIZONS, Reason, reason_against
from games.engine.review.whole_game import MISTAKE
from games.rules.move import Move
from games.rules.replay import Replay

TOLERANCE = MISTAKE / 2


def fault_of(replay: Replay, tried: Move, better: Move) -> Reason | None:
    """None if the try is sound. Both moves get the same effort, so that neither is favoured."""
    ply = len(replay.moves) + 1
    lines = [replay.after(move) for move in (tried, better)]
    answers = [opinion_of(line, STUDY // 2) for line in lines]
    theirs = [chances(line, ply, answer.score) for line, answer in zip(lines, answers, strict=True)]
    if theirs[0] - theirs[1] <= TOLERANCE:
        return None
    best = Opinion(score_before(answers[1].score), better)
    return reason_against(replay, tried, best, answers[0], HORIZONS[:1])  # since somebody waits for it
