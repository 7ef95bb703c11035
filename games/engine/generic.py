"""Any game at all, through the RuleSet interface: slow, and with only a rough idea of what is good."""

from functools import cached_property

from games.engine.node import FORCING
from games.engine.scores import DRAW, WIN
from games.rules.move import Move
from games.rules.position import Position
from games.rules.rule_set import RuleSet

PIECE = 100
MOBILITY = 3


class GenericNode:
    def __init__(self, rules: RuleSet, position: Position, enemy_mobility: int = 0) -> None:
        self._rules = rules
        self._position = position
        # Counted a ply earlier, since an unknown game may not allow a position with the turn swapped.
        self._enemy_mobility = enemy_mobility
        self.key = position

    @cached_property
    def _moves(self) -> list[Move]:
        return self._rules.legal_moves(self._position)

    def verdict(self) -> int | None:
        if self._moves:
            return None
        outcome = self._rules.outcome(self._position)
        if outcome is None or outcome.winner is None:
            return DRAW
        return WIN if outcome.winner is self._position.turn else -WIN

    def plies_to_win(self) -> int:
        return 0

    def in_danger(self) -> bool:
        return bool(self._rules.endangered(self._position, self._position.turn))

    def estimate(self) -> int:
        pieces, side = self._position.pieces, self._position.turn
        lead = sum(map(side.owns, pieces)) - sum(map(side.other.owns, pieces))
        return PIECE * lead + MOBILITY * (len(self._moves) - self._enemy_mobility)

    def prospects(self) -> list[tuple[int, Move]]:
        return [(FORCING, move) for move in self.answers()]

    def forcing_steps(self, floor: int) -> list[Move]:
        return [move for move in self._moves if move.takes]

    def answers(self) -> list[Move]:
        return sorted(self._moves, key=lambda move: not move.takes)

    def concessions(self) -> list[Move]:
        return []

    def after(self, step: Move) -> "GenericNode":
        position = self._position.after(self._rules.changes(self._position, step))
        return GenericNode(self._rules, position, len(self._moves))

    def after_passing(self) -> None:
        return None
