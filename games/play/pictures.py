"""Makes the diagram of a stored game."""

from games.diagrams.diagram import Diagram
from games.play.models import Game
from games.rules.side import Side


def diagram_of(game: Game, viewer_id: int | None) -> Diagram:
    """The game as it stands, from the viewer's side."""
    rules, board = game.rule_set, game.board
    endangered = rules.endangered(board, board.turn) if game.is_active else []
    bottom = game.side_of(viewer_id) or Side.WHITE
    return Diagram(rules, board, bottom, route=game.route, endangered=tuple(endangered))
