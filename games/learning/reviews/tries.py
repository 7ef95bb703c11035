"""Finding a better move: the verdict on one try."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.side_process import side_process
from games.learning.reviews import review_texts
from games.learning.reviews.actions import SeenFindings
from games.rules.errors import MoveError
from games.rules.move import Move


@dataclass(frozen=True)
class Verdict:
    move: Move
    is_better: bool
    message: str


def judge(seen: SeenFindings, ply: int, text: str, *, in_side_process: bool = False) -> Verdict:
    """It may search for a second, so the caller holds no lock, and pays for the time."""
    mistake, replay = seen.mistake_at(ply), seen.replay.until(ply)
    try:
        move, better = (replay.rules.parse_move(replay.position, each) for each in (text, mistake.better))
    except MoveError as error:
        raise Refusal(error.code, str(error)) from None
    if move == better:
        return Verdict(move, True, _("Yes, that is the computer's choice too."))
    if move.text == mistake.played:
        return Verdict(move, False, f"{_('That was the move in the game.')} {review_texts.reason(mistake)}")
    # Imported here, so that a process loads the engine's tables only once it needs them.
    from games.engine.review.tries import fault_of

    if in_side_process:
        with side_process() as process:
            fault = process.submit(fault_of, replay, move, better).result()
    else:
        fault = fault_of(replay, move, better)
    if fault is None:
        return Verdict(move, True, _("Yes, that is a sound move."))
    return Verdict(
        move,
        False,
        review_texts.in_words(fault.code, fault.moves, fault.subject) or _("There is a better move."),
    )
