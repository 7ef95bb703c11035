"""Tells when two puzzles are too much alike to keep both."""

from collections.abc import Iterable
from operator import ne

from games.rules.position import Position
from games.rules.symmetry import images

NEAR_SQUARES = 6  # one move by each side changes at most so many


def is_near_any(position: Position, others: Iterable[Position]) -> bool:
    """Whether one of the others differs on few squares from the position, or from a mirror image of it."""
    same = images(position)
    return any(
        sum(map(ne, image.pieces, other.pieces)) <= NEAR_SQUARES
        for other in others
        for image in same
        if image.turn is other.turn
    )
