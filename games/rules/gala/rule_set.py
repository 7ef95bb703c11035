from games.rules.errors import MalformedPosition
from games.rules.gala import board, refusals
from games.rules.gala.generation import generate
from games.rules.gala.ways import ways
from games.rules.grid import Route, Square
from games.rules.move import Move
from games.rules.outcome import Outcome
from games.rules.position import EMPTY, Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from games.rules.words import gettext as _
from games.rules.words import gettext_noop

_CLOSED_WITH_A_HOLY_CENTRE = {"R": board.CENTRE, "B": board.CENTRE, "P": board.OFFICERS_SQUARES}


class Gala(RuleSet):
    family = "gala"
    grid = board.GRID
    setup = board.SETUP
    zones = {"cross": board.CROSS, "centre": board.CENTRE} | {
        f"{side}_home": frozenset(square for square in board.GRID.squares if board.is_home(square, side))
        for side in Side
    }
    piece_names = board.PIECE_NAMES
    endings = {
        "kings_in_centre": gettext_noop("{winner} brought both kings into the centre"),
        "kings_captured": gettext_noop("{loser} lost both kings"),
        "one_king_each": gettext_noop("each side has one king left"),
        "stalemate": gettext_noop("the player on turn has no legal move"),
    }
    alarm = "Gala!"
    danger_warning = gettext_noop("This leaves your king on {squares} open to capture.")

    def __init__(self, id: str, name: str, *, holy_centre: bool) -> None:
        super().__init__(id, name)
        self._holy_centre = holy_centre

    def parse_position(self, text: str) -> Position:
        position = super().parse_position(text)
        if max(position.pieces.count("K"), position.pieces.count("k")) not in (1, 2):
            raise MalformedPosition(_("Each side has at most two kings, and at least one king must be left."))
        return position

    def legal_moves(self, position: Position) -> list[Move]:
        if _decided_by_kings(position.pieces):
            return []
        return generate(position.pieces, position.turn, self._holy_centre)

    def outcome(self, position: Position) -> Outcome | None:
        if outcome := _decided_by_kings(position.pieces):
            return outcome
        return None if self.legal_moves(position) else Outcome(None, "stalemate")

    def changes(self, position: Position, move: Move) -> dict[Square, str]:
        return {move.origin: EMPTY, move.target: position.pieces[move.origin]}

    def routes(self, position: Position, move: Move) -> list[Route]:
        open_routes = [
            (move.origin, *way.steps)
            for way in ways(position.pieces[move.origin], move.origin, self._holy_centre)
            if way.steps[-1] == move.target and not refusals.obstacles(position, way)
        ]
        return sorted(open_routes, key=len)

    def broken_rule(self, position: Position, origin: Square, target: Square) -> str:
        return refusals.broken_rule(position, origin, target)

    def endangered(self, position: Position, side: Side) -> list[Square]:
        if _decided_by_kings(position.pieces):
            return []
        king = side.piece("K")
        attacks = generate(position.pieces, side.other, self._holy_centre)
        return sorted({move.target for move in attacks if position.pieces[move.target] == king})

    def why_impossible(self, position: Position) -> str:
        start = self.start().pieces
        for square, piece in enumerate(position.pieces):
            if piece != EMPTY and position.pieces.count(piece) > start.count(piece):
                words = _("A side has more pieces of one kind than in the set-up: {piece}.")
            elif self._holy_centre and square in _CLOSED_WITH_A_HOLY_CENTRE.get(piece.upper(), ()):
                words = _("With the holy centre, no {piece} can stand on {square}.")
            else:
                continue
            return words.format(piece=self.piece_name(piece), square=self.grid.name(square))
        return ""

    def can_win(self, position: Position, side: Side) -> bool:
        return position.pieces.count(side.piece("K")) == 2


def _decided_by_kings(pieces: str) -> Outcome | None:
    centre = pieces[44:46] + pieces[54:56]
    if centre.count("K") == 2:
        return Outcome(Side.WHITE, "kings_in_centre")
    if centre.count("k") == 2:
        return Outcome(Side.BLACK, "kings_in_centre")
    white, black = pieces.count("K"), pieces.count("k")
    if not white or not black:
        return Outcome(Side.WHITE if white else Side.BLACK, "kings_captured")
    return Outcome(None, "one_king_each") if white == black == 1 else None
