"""Scores are whole numbers, seen from the side to move. A Gala pawn is worth 100."""

DRAW = 0
WIN = 1_000_000
PLY = 1_000  # what a win loses for each ply of delay: more than any noise, so the fastest win stays first
DECISIVE = WIN // 2  # beyond this, the result is forced
INFINITE = 2 * WIN


def delayed(score: int, plies: int) -> int:
    """The same result, so many plies later. Estimates do not change."""
    if score > DECISIVE:
        return score - plies * PLY
    return score + plies * PLY if score < -DECISIVE else score
