"""The computer's levels of strength."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Level:
    """The search stops at whichever of depth, seconds and positions it reaches first."""

    depth: int  # in plies
    seconds: float
    positions: int
    forcing_plies: int  # how far captures and threats are followed beyond the depth
    noise: int  # the most that chance adds to a move's score; a pawn is worth 100
    carelessness: float = 0  # how often it ignores every reply that does not win at once
    trained: bool = False  # whether it judges by a network, which would be too strong for a beginner


LEVELS = {
    "easy": Level(depth=2, seconds=0.5, positions=20_000, forcing_plies=0, noise=100, carelessness=0.7),
    "medium": Level(depth=2, seconds=0.5, positions=20_000, forcing_plies=4, noise=15),
    "hard": Level(depth=40, seconds=2.7, positions=2_000_000, forcing_plies=6, noise=3, trained=True),
}
