"""What every game provides, and the reading of moves that they share."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence

from games.rules.errors import AmbiguousMove, IllegalMove, MalformedMove
from games.rules.grid import Grid, Route, Square
from games.rules.move import Move
from games.rules.notation import read_move
from games.rules.outcome import Outcome
from games.rules.position import EMPTY, Position, read_position
from games.rules.side import Side
from games.rules.words import gettext as _


class RuleSet(ABC):
    family: str  # rule sets of one family share a drawing and a rules page
    grid: Grid
    setup: str
    zones: Mapping[str, Collection[Square]]  # the parts of the board that the rules name
    piece_names: Mapping[str, str]
    endings: Mapping[str, str]  # an outcome's reason in words, with {winner} and {loser}
    alarm = ""  # what is called out when a move leaves one of the opponent's pieces in danger
    danger_warning = ""  # shown before a move that leaves one's own in danger

    def __init__(self, id: str, name: str) -> None:
        self.id = id
        self.english_name = name

    @property
    def name(self) -> str:
        return _(self.english_name)

    def piece_name(self, piece: str) -> str:
        return _(self.piece_names[piece.upper()])

    def start(self) -> Position:
        return self.parse_position(self.setup)

    def parse_position(self, text: str) -> Position:
        return read_position(text, self.grid, "".join(self.piece_names))

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]:
        """Empty once the game is over."""

    @abstractmethod
    def outcome(self, position: Position) -> Outcome | None: ...

    @abstractmethod
    def changes(self, position: Position, move: Move) -> dict[Square, str]:
        """What stands afterwards on each square that a legal move changes."""

    @abstractmethod
    def routes(self, position: Position, move: Move) -> list[Route]:
        """Every way in which a legal move can travel, origin included, the shortest first."""

    @abstractmethod
    def broken_rule(self, position: Position, origin: Square, target: Square) -> str:
        """Why the mover's piece on origin cannot go to target."""

    def endangered(self, position: Position, side: Side) -> list[Square]:
        """The squares of that side for which the alarm is called."""
        return []

    def can_win(self, position: Position, side: Side) -> bool:
        return True

    def why_impossible(self, position: Position) -> str:
        """Blank unless it has more than the set-up, or a piece where that can never stand."""
        return ""

    def play(self, position: Position, move: Move) -> Position:
        if move not in self.legal_moves(position):
            raise IllegalMove(self._refusal(position, move.origin, move.target))
        return position.after(self.changes(position, move))

    def parse_move(self, position: Position, text: str) -> Move:
        fits = self.fitting_moves(position, text)
        if len(fits) > 1:
            raise AmbiguousMove(
                _("That could mean {moves}. Write the one you mean.").format(
                    moves=_(" or ").join(map(str, fits))
                )
            )
        return fits[0]

    def fitting_moves(self, position: Position, text: str) -> list[Move]:
        """The legal moves that a text can mean: at least one."""
        written = read_move(text)
        origin, *waypoints, target = (self._square(name) for name in written.squares)
        fits = [
            move for move in self.legal_moves(position) if move.origin == origin and move.target == target
        ]
        if not fits:
            raise IllegalMove(self._refusal(position, origin, target))
        # Without this check, two moves on one line would be read as one from the first square to the last.
        if waypoints and not any(_passes(route, waypoints) for route in self.routes(position, fits[0])):
            raise IllegalMove(
                _("That is not the route of {move}. Write one move at a time.").format(move=fits[0])
            )
        exact = [move for move in fits if move.takes == written.takes]
        if written.takes == 2 and not exact:
            raise IllegalMove(
                _("The sign * takes two stones at once, which {move} cannot do.").format(move=fits[0])
            )
        return exact or fits

    def _square(self, name: str) -> Square:
        try:
            return self.grid.square(name)
        except KeyError:
            last = self.grid.name(self.grid.squares[-1])
            raise MalformedMove(
                _("There is no square {name}: they run from a1 to {last}.").format(name=name, last=last)
            ) from None

    def _refusal(self, position: Position, origin: Square, target: Square) -> str:
        if self.outcome(position):
            return _("The game is over.")
        piece, square = position.pieces[origin], self.grid.name(origin)
        if piece == EMPTY:
            return _("Nothing stands on {square}.").format(square=square)
        if not position.turn.owns(piece):
            owner, mover = position.turn.other.label, position.turn.label
            return _("The {piece} on {square} is {owner}'s, and {mover} is to move.").format(
                piece=self.piece_name(piece), square=square, owner=owner, mover=mover
            )
        if origin == target:
            return _("A move must go to another square: nobody passes.")
        return self.broken_rule(position, origin, target)


def _passes(route: Route, waypoints: Sequence[Square]) -> bool:
    ahead = iter(route[1:-1])
    return all(waypoint in ahead for waypoint in waypoints)
