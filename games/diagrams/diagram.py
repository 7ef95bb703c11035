"""What one picture shows, and where its squares lie for the side that looks at it."""

from dataclasses import dataclass

from games.diagrams.drawing import Drawing
from games.diagrams.families import DRAWINGS
from games.rules.grid import Route, Square
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from games.rules.words import gettext as _


@dataclass(frozen=True)
class Diagram:
    rules: RuleSet
    position: Position
    bottom: Side = Side.WHITE
    route: Route = ()
    selected: Square | None = None
    targets: tuple[Square, ...] = ()
    endangered: tuple[Square, ...] = ()

    @property
    def drawing(self) -> Drawing:
        return DRAWINGS[self.rules.family]

    def rows(self) -> list[list[Square]]:
        """The squares as they are read: from the top, and from the left."""
        grid = self.rules.grid
        rows = [list(range(rank * grid.files, (rank + 1) * grid.files)) for rank in range(grid.ranks)]
        return rows[::-1] if self.bottom is Side.WHITE else [row[::-1] for row in rows]

    def place(self, square: Square) -> tuple[int, int]:
        """The column and the row of a square."""
        grid = self.rules.grid
        if self.bottom is Side.WHITE:
            return grid.file(square), grid.ranks - 1 - grid.rank(square)
        return grid.files - 1 - grid.file(square), grid.rank(square)

    def piece_in_words(self, piece: str) -> str:
        owned = _("white {piece}") if Side.WHITE.owns(piece) else _("black {piece}")
        return owned.format(piece=self.rules.piece_name(piece))
