"""A review's chances as coordinates for an SVG. White's share is the light area, from the bottom up."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.learning.models import Mistake

WIDTH, HEIGHT, MARGIN = 360, 120, 8


@dataclass(frozen=True)
class Chart:
    area: str
    marks: list[tuple[Mistake, str, str]]  # with x and y, as text so that no language changes the point


def chart_of(scores: Sequence[float], mistakes: Sequence[Mistake]) -> Chart:
    step = (WIDTH - 2 * MARGIN) / max(len(scores) - 1, 1)
    points = [
        (f"{MARGIN + ply * step:.1f}", f"{HEIGHT / 2 - score * (HEIGHT / 2 - MARGIN):.1f}")
        for ply, score in enumerate(scores)
    ]
    outline = [("0", HEIGHT), ("0", points[0][1]), *points, (WIDTH, points[-1][1]), (WIDTH, HEIGHT)]
    return Chart(
        " ".join(f"{x},{y}" for x, y in outline), [(each, *points[each.ply + 1]) for each in mistakes]
    )
