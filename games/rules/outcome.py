from dataclasses import dataclass

from games.rules.side import Side

DRAW = "1/2-1/2"
UNFINISHED = "*"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Side | None
    reason: str

    @property
    def result(self) -> str:
        return {Side.WHITE: "1-0", Side.BLACK: "0-1", None: DRAW}[self.winner]


def winner_of(result: str) -> Side | None:
    return {"1-0": Side.WHITE, "0-1": Side.BLACK}.get(result)
