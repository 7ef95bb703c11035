"""Names the rule that an illegal move of Murus Gallicus breaks."""

from games.rules.grid import Square
from games.rules.move import make_move
from games.rules.murus.board import GRID, HEIGHT, throw_targets
from games.rules.murus.generation import landing_places
from games.rules.position import Position
from games.rules.words import gettext as _


def broken_rule(position: Position, origin: Square, target: Square, catapults: bool) -> str:
    height = HEIGHT[position.pieces[origin]]
    if height == 1:
        return _("A wall never moves. Only a tower, two stones high, does.")
    if height == 3:
        if target in throw_targets(origin, position.turn):
            return _("A thrown stone cannot land on your own stones.")
        return _("A catapult throws two or three squares forward, diagonally forward or sideways.")
    line = GRID.line(origin, target)
    if not line:
        return _("A tower moves along a straight or diagonal line, and lands two squares away.")
    if len(line) == 1 and position.turn.other.owns(position.pieces[target]):
        if catapults:
            return _("A sacrifice takes only from an enemy wall or catapult, never from a tower.")
        return _("A sacrifice takes only from an enemy wall, never from a tower.")
    if len(line) != 2:
        landings = [square for square in GRID.squares if _two_along(origin, line[0], square)]
        if not landings:
            return _("A tower lands two squares away, and the edge is too near.")
        move = make_move(GRID, origin, landings[0])
        return _("A tower lands two squares away: {move}.").format(move=move)
    free = landing_places(position.turn, catapults)
    blocked = next((square for square in line if position.pieces[square] not in free), target)
    square = GRID.name(blocked)
    if catapults:
        return _(
            "The way is blocked on {square}: each square must be empty or hold a wall or tower of your own."
        ).format(square=square)
    return _("The way is blocked on {square}: each square must be empty or hold a wall of your own.").format(
        square=square
    )


def _two_along(origin: Square, near: Square, square: Square) -> bool:
    return GRID.line(origin, square) == (near, square)
