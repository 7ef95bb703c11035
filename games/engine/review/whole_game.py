"""Reviews a game from its end backwards, so that each move is judged by what is known to follow it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from games.engine.review.opinion import GLANCE, STUDY, Opinion, chances, for_white, opinion_of, score_before
from games.engine.review.reasons import Reason, reason_against
from games.rules.move import Move
from games.rules.replay import Replay

MISTAKE = 0.3  # the loss of chances, which run from -1 to 1
MOST_MISTAKES = 6
MOST_STUDIES = 9
FULL_EFFORT_PLIES = 120  # a longer game shares the effort of one of this length
LEAST_EFFORT = 500
_SHARE_OF_GLANCES = 0.5  # of the whole time, roughly

Run = Callable[..., Any]  # calls a function with arguments, here or in another process


@dataclass(frozen=True, slots=True)
class Mistake:
    ply: int
    played: Move
    better: Move
    loss: float
    reason: Reason


@dataclass(frozen=True, slots=True)
class GameReview:
    scores: list[float]  # White's chances in each position
    mistakes: list[Mistake]


def review_game(
    replay: Replay,
    run: Run = lambda function, *arguments: function(*arguments),
    on_progress: Callable[[float], None] = lambda share: None,
) -> GameReview:
    plies = len(replay.moves)
    effort = max(LEAST_EFFORT, GLANCE * FULL_EFFORT_PLIES // max(plies, FULL_EFFORT_PLIES))
    game = _Game(replay, [])
    for ply in range(plies + 1):
        game.others.append(run(opinion_of, replay.until(ply), effort, game.played(ply)))
        on_progress(_SHARE_OF_GLANCES * ply / (plies + 1))

    # A glance may overrate the move that was not played. If it fails too, the fault lies earlier.
    studied: set[int] = set()
    while len(studied) < MOST_STUDIES and (doubts := [ply for ply in game.losses() if ply not in studied]):
        ply = doubts[0]
        game.others[ply : ply + 2] = run(_study, replay.until(ply + 1), game.played(ply + 1))
        studied.add(ply)
        on_progress(_SHARE_OF_GLANCES + (1 - _SHARE_OF_GLANCES) * len(studied) / (MOST_STUDIES + 1))

    best, mistakes = game.best(), []
    for ply, loss in [each for each in game.losses().items() if each[0] in studied][:MOST_MISTAKES]:
        played, better = replay.moves[ply], best[ply].move
        assert better
        reason = run(reason_against, replay.until(ply), played, best[ply], best[ply + 1])
        mistakes.append(Mistake(ply, played, better, round(loss, 3), reason))
    scores = [for_white(replay, ply, each.score) for ply, each in enumerate(best)]
    return GameReview(scores, sorted(mistakes, key=lambda each: each.ply))


@dataclass
class _Game:
    replay: Replay
    others: list[Opinion]  # of each position, without the move that was played in it

    def played(self, ply: int) -> Move | None:
        return self.replay.moves[ply] if ply < len(self.replay.moves) else None

    def best(self) -> list[Opinion]:
        """For each position, the better of the move that was played and the best other one."""
        found = [self.others[-1]]
        for other, move in zip(self.others[-2::-1], reversed(self.replay.moves), strict=True):
            played = Opinion(score_before(found[-1].score), move)
            found.append(other if other.score > played.score else played)
        return found[::-1]

    def losses(self) -> dict[int, float]:
        """The plies of the moves that look like mistakes, the worst first."""
        own = [chances(self.replay, ply, each.score) for ply, each in enumerate(self.best())]
        losses = [(own[ply] + own[ply + 1], ply) for ply in range(len(own) - 1)]
        return {ply: loss for loss, ply in sorted(losses, reverse=True) if loss >= MISTAKE}


def _study(replay: Replay, played_next: Move | None) -> tuple[Opinion, Opinion]:
    """Looks harder at the positions before and after the last move, each without the move that followed."""
    before = opinion_of(replay.until(len(replay.moves) - 1), STUDY, replay.moves[-1])
    return before, opinion_of(replay, STUDY // 2, played_next)
