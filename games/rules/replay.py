"""A game played move by move from some position, under the house rules."""

from collections import Counter
from functools import reduce

from games.rules import house
from games.rules.errors import IllegalMove, MoveError
from games.rules.grid import Route
from games.rules.move import Move
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from games.rules.words import gettext as _

MAX_PLIES = 10_000  # the house rules end every game sooner


class Replay:
    def __init__(self, rules: RuleSet, start: Position) -> None:
        self.rules = rules
        self.positions = [start]
        self.moves: list[Move] = []
        self.outcome = rules.outcome(start)
        self._occurrences = Counter(self.positions)
        self.quiet_plies = 0

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def legal_moves(self) -> list[Move]:
        return [] if self.outcome else self.rules.legal_moves(self.position)

    def until(self, ply: int) -> "Replay":
        """A copy that ends after this many plies, and can go on differently."""
        copy = Replay(self.rules, self.positions[0])
        copy.positions, copy.moves = self.positions[: ply + 1], self.moves[:ply]
        copy._occurrences = Counter(copy.positions)
        copy.quiet_plies = reduce(house.quiet_plies_after, copy.moves, 0)
        copy.outcome = self.outcome if ply >= len(self.moves) else None
        return copy

    def after(self, move: Move) -> "Replay":
        """A copy with one more move."""
        copy = self.until(len(self.moves))
        copy.play(move.text)
        return copy

    def route(self, ply: int) -> Route:
        """The route of the move that led to the position after this many plies."""
        return self.rules.routes(self.positions[ply - 1], self.moves[ply - 1])[0] if ply else ()

    def play(self, text: str) -> Move:
        """Plays a move as typed. A refusal says which move of the game it was."""
        try:
            if self.outcome:
                raise IllegalMove(_("The game is over."))
            move = self.rules.parse_move(self.position, text)
        except MoveError as error:
            number = len(self.moves) + (self.positions[0].turn is Side.BLACK)
            place = _("Move {number} for {side}").format(
                number=number // 2 + 1, side=self.position.turn.label
            )
            raise type(error)(f"{place} ({text.strip()[:30]}): {error}") from None
        return self.add(move)

    def add(self, move: Move) -> Move:
        """The caller knows that it is legal."""
        self.positions.append(self.position.after(self.rules.changes(self.position, move)))
        self.moves.append(move)
        self._occurrences[self.position] += 1
        self.quiet_plies = house.quiet_plies_after(self.quiet_plies, move)
        self.outcome = house.judge(
            self.rules, self.position, self._occurrences[self.position], self.quiet_plies
        )
        return move

    def undo(self) -> Move:
        move = self.moves.pop()
        self._occurrences[self.positions.pop()] -= 1
        self.quiet_plies = reduce(house.quiet_plies_after, self.moves[-house.QUIET_PLIES :], 0)
        self.outcome = None
        return move
