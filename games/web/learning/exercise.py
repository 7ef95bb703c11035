"""A position with a move to find: the board that lessons, puzzles and reviews share."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from django.http import HttpRequest

from games.rules.errors import AmbiguousMove, MoveError
from games.rules.grid import Square
from games.rules.move import Move
from games.rules.position import EMPTY
from games.rules.replay import Replay
from games.rules.side import Side
from games.web.game.board import Board, diagram_at, frame


@dataclass
class Exercise:
    """A view changes these, and renders a template that extends `web/learning/exercise.html`."""

    replay: Replay  # the board shows its last position, and its last move
    bottom: Side
    is_open: bool = True  # whether the board takes a move
    verdict: Literal["", "right", "wrong"] = ""
    message: str = ""
    kept: dict[str, str] = field(default_factory=dict)  # sent back with the next move
    marked: list[str] = field(default_factory=list)  # names of squares to point out
    selected: Square | None = None
    choices: list[Move] = field(default_factory=list)  # where two squares fit several moves

    def tried_move(self, request: HttpRequest) -> Move | None:
        """The legal move that a POST tries. If there is none, the exercise now shows why."""
        rules, position, form = self.replay.rules, self.replay.position, request.POST
        text = form.get("move", "")
        if not text:
            # Without JavaScript, each square is sent by itself.
            first, second = form.get("selected", ""), form.get("square", "")
            pieces = {rules.grid.name(at): at for at in rules.grid.squares if position.pieces[at] != EMPTY}
            if not second or first == second:
                return None
            if not first or any(move.origin == pieces.get(second) for move in self.replay.legal_moves):
                self.selected = pieces.get(second)
                return None
            text = f"{first} {second}"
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
        if not self.is_open:
            return Board(diagram)
        rules, position = self.replay.rules, self.replay.position
        threats = rules.legal_moves(replace(position, turn=position.turn.other))
        board = Board(replace(diagram, selected=self.selected), self.replay.legal_moves, threats)
        return board if self.selected is None else board.selecting(self.selected)

    def state(self) -> dict[str, Any]:
        before = diagram_at(self.replay, max(len(self.replay.moves) - 1, 0), self.bottom)
        return self.board.state() | {"before": frame(before, ""), "selected": self.selected}
