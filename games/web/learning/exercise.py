"""A position with a move to find: the board that lessons, puzzles and reviews share."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from django.http import HttpRequest

from games.rules.errors import AmbiguousMove, MoveError
from games.rules.grid import Square
from games.rules.move import Move
from games.rules.replay import Replay
from games.rules.side import Side
from games.web.game.board import Board, diagram_at


@dataclass
class Exercise:
    """A view changes these, and renders a template that extends `web/learning/exercise.html`."""

    replay: Replay  # the board shows its last position, and its last move
    bottom: Side
    is_open: bool = True  # whether the board takes a move
    verdict: Literal["", "right", "wrong"] = ""
    message: str = ""
    kept: dict[str, str] = field(default_factory=dict)  # sent back with the next move
    selected: Square | None = None
    choices: list[Move] = field(default_factory=list)  # where two squares fit several moves

    def tried_move(self, request: HttpRequest) -> Move | None:
        """The legal move that a POST tries. If there is none, the exercise now shows why."""
        rules, position, form = self.replay.rules, self.replay.position, request.POST
        text = form.get("move", "")
        if not text:
            # Without JavaScript, each square is sent by itself.
            origins = {rules.grid.name(move.origin): move.origin for move in self.replay.legal_moves}
            self.selected = origins.get(form.get("square", ""))
            if self.selected is not None or not form.get("selected"):
                return None
            text = f"{form['selected']} {form.get('square', '')}"
        try:
            return rules.parse_move(position, text)
        except AmbiguousMove:
            self.choices = rules.fitting_moves(position, text)
        except MoveError as error:
            self.verdict, self.message = "wrong", str(error)
        return None

    @cached_property
    def board(self) -> Board:
        diagram = diagram_at(self.replay, len(self.replay.moves), self.bottom)
        board = Board(diagram, self.replay.legal_moves if self.is_open else ())
        return board if self.selected is None else board.selecting(self.selected)

    def state(self) -> dict[str, Any]:
        return self.board.state() | {"before": self.replay.positions[-2:][0].pieces}
