"""Scores are whole numbers, seen from the side to move. A Gala pawn is worth about 100."""

from games.rules.house import QUIET_PLIES

DRAW = 0
WIN = 1_000_000
PLY = 1_000  # what a win loses for each ply of delay: more than any noise, so the fastest win stays first
DECISIVE = WIN // 2  # beyond this, the result is forced
INFINITE = 2 * WIN
FADING_PLIES = QUIET_PLIES // 2


def delayed(score: int, plies: int) -> int:
    """The same result, so many plies later. Estimates do not change."""
    if score > DECISIVE:
        return score - plies * PLY
    return score + plies * PLY if score < -DECISIVE else score


def faded(estimate: int, quiet_plies: int) -> int:
    """Shrinks a lead to nothing as the move limit nears, which urges the leader to capture something."""
    plies_left = QUIET_PLIES - quiet_plies
    return estimate if plies_left >= FADING_PLIES else estimate * plies_left // FADING_PLIES
