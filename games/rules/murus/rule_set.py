from games.rules.grid import Route, Square
from games.rules.move import Move
from games.rules.murus import board, refusals
from games.rules.murus.board import GOAL, HEIGHT, STACKS
from games.rules.murus.generation import generate
from games.rules.outcome import Outcome
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from games.rules.words import gettext as _
from games.rules.words import gettext_noop

_LAST_MOVER_FIRST = {side: (side.other, side) for side in Side}
_STONES = {side: frozenset(STACKS[side][1:]) for side in Side}


class Murus(RuleSet):
    family = "murus"
    grid = board.GRID
    setup = board.SETUP
    zones = {f"{side}_home": board.GRID.squares[GOAL[side.other]] for side in Side}
    endings = {
        "breakthrough": gettext_noop("{winner} broke through"),
        "blockade": gettext_noop("{loser} could not move"),
    }

    def __init__(self, id: str, name: str, *, catapults: bool) -> None:
        super().__init__(id, name)
        self._catapults = catapults
        self.piece_names = {"W": gettext_noop("wall"), "T": gettext_noop("tower")} | (
            {"C": gettext_noop("catapult")} if catapults else {}
        )

    def legal_moves(self, position: Position) -> list[Move]:
        if self._breakthrough(position):
            return []
        return generate(position.pieces, position.turn, self._catapults)

    def outcome(self, position: Position) -> Outcome | None:
        if outcome := self._breakthrough(position):
            return outcome
        return None if self.legal_moves(position) else Outcome(position.turn.other, "blockade")

    def changes(self, position: Position, move: Move) -> dict[Square, str]:
        pieces, own, enemy = position.pieces, STACKS[position.turn], STACKS[position.turn.other]
        height = HEIGHT[pieces[move.origin]]
        if move.takes:
            return {
                move.origin: own[height - move.takes],
                move.target: enemy[HEIGHT[pieces[move.target]] - move.takes],
            }
        if height == 3:
            return {move.origin: own[2], move.target: own[1]}
        near = (move.origin + move.target) // 2
        return {move.origin: own[0]} | {at: own[HEIGHT[pieces[at]] + 1] for at in (near, move.target)}

    def routes(self, position: Position, move: Move) -> list[Route]:
        return [(move.origin, *self.grid.line(move.origin, move.target))]

    def broken_rule(self, position: Position, origin: Square, target: Square) -> str:
        return refusals.broken_rule(position, origin, target, self._catapults)

    def why_impossible(self, position: Position) -> str:
        for side in Side:
            if sum(HEIGHT[piece] for piece in position.pieces if side.owns(piece)) > board.STONES:
                return _("A side has at most {most} stones.").format(most=board.STONES)
        return ""

    def _breakthrough(self, position: Position) -> Outcome | None:
        # With catapults the stone has to survive a turn, so only the side to move can have won.
        for side in (position.turn,) if self._catapults else _LAST_MOVER_FIRST[position.turn]:
            if not _STONES[side].isdisjoint(position.pieces[GOAL[side]]):
                return Outcome(side, "breakthrough")
        return None
