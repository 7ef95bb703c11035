"""Points, tie-breaks and ranks. Pure."""

from collections.abc import Collection, Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

Who = TypeVar("Who", bound=Hashable)


class Standing(NamedTuple, Generic[Who]):
    rank: int
    who: Who
    points: float
    sonneborn_berger: float


def points_as_text(score: float) -> str:
    """As chess players write them: 2½, 3¼."""
    whole, quarters = divmod(round(score * 4), 4)
    return f"{whole or ''}{['', '¼', '½', '¾'][quarters]}" or "0"


def standings(
    players: Sequence[Who], scores: Sequence[tuple[Who, Who, float]], withdrawn: Collection[Who] = ()
) -> list[Standing[Who]]:
    """A score is a player, their opponent, and what the player got from that game.

    By points, then by Sonneborn-Berger: each game's score times that opponent's points. Players who are
    level on both share a rank and keep their order, and those who withdrew come last.
    """
    points, tie_break = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0.0)
    for who, _, score in scores:
        points[who] += score
    for who, opponent, score in scores:
        tie_break[who] += score * points[opponent]
    merit = {who: (who not in withdrawn, points[who], tie_break[who]) for who in players}
    merits = sorted(merit.values(), reverse=True)
    return [
        Standing(1 + merits.index(merit[who]), who, points[who], tie_break[who])
        for who in sorted(players, key=merit.__getitem__, reverse=True)
    ]
