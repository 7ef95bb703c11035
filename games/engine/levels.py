"""The computer's levels of strength."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from games.engine.margins import TUNED, Margins


@dataclass(frozen=True, slots=True)
class Level:
    """The search stops at whichever of depth, seconds and positions it reaches first."""

    depth: int  # in plies
    seconds: float
    positions: int
    forcing_plies: int  # how far captures and threats are followed beyond the depth
    noise: int  # the most that chance adds to a move's score
    carelessness: float = 0  # how often it ignores every reply that does not win at once
    oversight: float = 0  # the share of both sides' calm moves that it does not see
    trained: bool = False  # whether it judges by a network, which would be too strong for a beginner
    margins: Mapping[str, Margins] = field(default_factory=dict)  # by rule set


LEVELS = {
    "easy": Level(depth=2, seconds=0.5, positions=20_000, forcing_plies=0, noise=100, carelessness=0.7),
    "medium": Level(depth=2, seconds=0.5, positions=20_000, forcing_plies=4, noise=15),
    "hard": Level(
        depth=40, seconds=2.7, positions=2_000_000, forcing_plies=6, noise=3, trained=True, margins=TUNED
    ),
}

_ABOVE_MEDIUM = replace(LEVELS["hard"], seconds=0.5, noise=8)

# The strengths among which My level chooses, from the weakest.
STEPS = (
    *(replace(LEVELS["medium"], oversight=share) for share in (0.93, 0.85, 0.75, 0.6, 0.45, 0.3, 0.15)),
    *(replace(_ABOVE_MEDIUM, depth=2, oversight=share) for share in (0.25, 0.1, 0)),
    *(replace(_ABOVE_MEDIUM, positions=positions) for positions in (1_000, 4_000, 16_000)),
)
