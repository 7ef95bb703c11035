from dataclasses import dataclass
from functools import cache

from games.rules.grid import Grid, Square

SIGNS = "-x*"  # indexed by how many pieces the move takes


@dataclass(frozen=True, slots=True)
class Move:
    origin: Square
    target: Square
    takes: int
    text: str

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self}>"


@cache
def make_move(grid: Grid, origin: Square, target: Square, takes: int = 0) -> Move:
    return Move(origin, target, takes, f"{grid.name(origin)}{SIGNS[takes]}{grid.name(target)}")
