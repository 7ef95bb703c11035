"""Makes the diagram of a stored game."""

from typing import NamedTuple

from games.diagrams.diagram import Diagram
from games.play.models import Game
from games.rules.grid import Route
from games.rules.rule_set import RuleSet
from games.rules.side import Side


class Picture(NamedTuple):
    """All that a game's diagram is worked out from."""

    rules: RuleSet
    position: str
    bottom: Side
    route: Route
    is_active: bool

    def diagram(self) -> Diagram:
        board = self.rules.parse_position(self.position)
        endangered = self.rules.endangered(board, board.turn) if self.is_active else []
        return Diagram(self.rules, board, self.bottom, route=self.route, endangered=tuple(endangered))


def picture_of(game: Game, viewer_id: int | None) -> Picture:
    """The game as it stands, from the viewer's side."""
    bottom = game.side_of(viewer_id) or Side.WHITE
    return Picture(game.rule_set, game.position, bottom, game.route, game.is_active)


def diagram_of(game: Game, viewer_id: int | None) -> Diagram:
    return picture_of(game, viewer_id).diagram()
