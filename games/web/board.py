"""What a page needs to show a board that can be played on. The browser is given moves, never rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.diagrams.diagram import Diagram
from games.rules.grid import Square
from games.rules.move import Move
from games.rules.replay import Replay
from games.rules.side import Side


def diagram_at(replay: Replay, index: int, bottom: Side) -> Diagram:
    """The board after so many moves of a replay."""
    rules, position = replay.rules, replay.positions[index]
    route = rules.routes(replay.positions[index - 1], replay.moves[index - 1])[0] if index else ()
    return Diagram(
        rules, position, bottom, route, endangered=tuple(rules.endangered(position, position.turn))
    )


def frame(diagram: Diagram, label: str) -> dict[str, Any]:
    return {
        "pieces": diagram.position.pieces,
        "route": diagram.route,
        "endangered": diagram.endangered,
        "label": label,
    }


@dataclass(frozen=True)
class Board:
    diagram: Diagram
    moves: Sequence[Move] = ()  # what may be played on it

    def selecting(self, origin: Square) -> "Board":
        targets = tuple(move.target for move in self.moves if move.origin == origin)
        return (
            replace(self, diagram=replace(self.diagram, selected=origin, targets=targets))
            if targets
            else self
        )

    def rows(self) -> list[list[dict[str, Any]]]:
        diagram, origins = self.diagram, {move.origin for move in self.moves}
        return [
            [
                {
                    "name": diagram.rules.grid.name(square),
                    "label": diagram.describe(square)
                    + (", can move here" if square in diagram.targets else ""),
                    "usable": square in origins or square in diagram.targets,
                }
                for square in row
            ]
            for row in diagram.rows()
        ]

    def selected_name(self) -> str:
        return "" if self.diagram.selected is None else self.diagram.rules.grid.name(self.diagram.selected)

    def state(self) -> dict[str, Any]:
        diagram, rules = self.diagram, self.diagram.rules
        return {
            "family": rules.family,
            "pieceNames": dict(rules.piece_names),
            "rows": diagram.rows(),
            "frame": frame(diagram, ""),
            "moves": [
                {"from": move.origin, "to": move.target, "changes": rules.changes(diagram.position, move)}
                for move in self.moves
            ],
        }
