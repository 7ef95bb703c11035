"""What a puzzle can ask for."""

from games.rules.gala.board import CENTRE
from games.rules.move import Move
from games.rules.position import Position
from games.rules.rule_set import RuleSet


class Win:
    """Win the game."""

    name = "win"

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules

    def suits(self, position: Position) -> bool:
        return self.rules.can_win(position, position.turn)

    def is_reached_by(self, position: Position, move: Move) -> bool:
        pieces = position.pieces
        # In Gala, only a move that takes a king or brings one into the centre can decide anything.
        if self.rules.family == "gala" and not (
            pieces[move.target] in "Kk" or (move.target in CENTRE and pieces[move.origin] in "Kk")
        ):
            return False
        return self._is_reached_in(position.after(self.rules.changes(position, move)), position)

    def _is_reached_in(self, after: Position, before: Position) -> bool:
        outcome = self.rules.outcome(after)
        return outcome is not None and outcome.winner is before.turn


class WinKing(Win):
    """Gala: take a king, with both of one's own left and neither open to capture in reply.

    That leaves out an exchange of kings, which is a draw. The opponent, with one king, can no longer win.
    To win the game outright counts too.
    """

    name = "king"

    def suits(self, position: Position) -> bool:
        return self.rules.family == "gala" and position.pieces.count("K") == position.pieces.count("k") == 2

    def _is_reached_in(self, after: Position, before: Position) -> bool:
        if outcome := self.rules.outcome(after):
            return outcome.winner is before.turn
        return takes_a_king(before, after) and not self.rules.endangered(after, before.turn)


class TakeKing(WinKing):
    """Take a king at any price. No puzzle asks for this, but it is what a wrong answer could claim."""

    def _is_reached_in(self, after: Position, before: Position) -> bool:
        return takes_a_king(before, after) or super()._is_reached_in(after, before)


GOALS = {goal.name: goal for goal in (Win, WinKing)}


def takes_a_king(before: Position, after: Position) -> bool:
    king = before.turn.other.piece("K")
    return after.pieces.count(king) < before.pieces.count(king)
