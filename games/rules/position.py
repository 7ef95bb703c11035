"""A position, and its text: the ranks from the top, then the side to move."""

import re
from dataclasses import dataclass
from functools import lru_cache

from games.rules.errors import MalformedPosition
from games.rules.grid import Grid, Square
from games.rules.side import Side
from games.rules.words import gettext as _

EMPTY = "."
MAX_POSITION_LENGTH = 300

_TURNS = {"w": Side.WHITE, "b": Side.BLACK}


@dataclass(frozen=True, slots=True)
class Position:
    grid: Grid
    pieces: str  # one letter for each square
    turn: Side

    def __str__(self) -> str:
        width = self.grid.files
        ranks = [self.pieces[start : start + width] for start in range(0, len(self.pieces), width)]
        board = re.sub(r"\.+", lambda run: str(len(run[0])), "/".join(reversed(ranks)))
        return f"{board} {self.turn[0]}"

    def __repr__(self) -> str:
        return f"<Position {self}>"

    def after(self, changes: dict[Square, str]) -> "Position":
        """The position with these squares changed and the other side to move."""
        pieces = self.pieces
        for square, piece in changes.items():
            pieces = pieces[:square] + piece + pieces[square + 1 :]
        return Position(self.grid, pieces, self.turn.other)


def place_pieces(grid: Grid, pieces: str, turn: Side = Side.WHITE) -> Position:
    """Pieces as in "Ka1 pc5". Nothing is checked, so this is only for the site's own examples."""
    placed = {grid.square(each[1:]): each[0] for each in pieces.split()}
    return Position(grid, "".join(placed.get(square, EMPTY) for square in grid.squares), turn)


@lru_cache(maxsize=256)  # one request reads the same position several times
def read_position(text: str, grid: Grid, letters: str) -> Position:
    if len(text) > MAX_POSITION_LENGTH:
        raise MalformedPosition(
            _("A position has at most {most} characters.").format(most=MAX_POSITION_LENGTH)
        )
    fields = re.sub(r"\s*/\s*", "/", text).split()
    if len(fields) != 2 or fields[1].lower() not in _TURNS:
        raise MalformedPosition(_("A position is its ranks, parted by /, then a space and w or b."))
    ranks = fields[0].split("/")
    if len(ranks) != grid.ranks:
        raise MalformedPosition(
            _("This board has {ranks} ranks, not {count}.").format(ranks=grid.ranks, count=len(ranks))
        )
    pieces = "".join(
        _read_rank(rank, number, grid, letters) for number, rank in enumerate(reversed(ranks), start=1)
    )
    return Position(grid, pieces, _TURNS[fields[1].lower()])


def _read_rank(text: str, number: int, grid: Grid, letters: str) -> str:
    if unknown := re.search(f"[^0-9{letters}{letters.lower()}]", text):
        raise MalformedPosition(
            _("Rank {number} holds {sign}; the pieces are {letters}.").format(
                number=number, sign=repr(unknown[0]), letters=", ".join(letters)
            )
        )
    rank = re.sub("[0-9]{1,2}", lambda run: EMPTY * int(run[0]), text)
    if len(rank) != grid.files:
        raise MalformedPosition(
            _("Rank {number} has {count} squares, not {files}.").format(
                number=number, count=len(rank), files=grid.files
            )
        )
    return rank
