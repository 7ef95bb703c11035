"""Names the rule that an illegal move of Murus Gallicus breaks."""

from games.rules.grid import Square
from games.rules.move import make_move
from games.rules.murus.board import GRID, HEIGHT, throw_targets
from games.rules.murus.generation import landing_places
from games.rules.position import Position


def broken_rule(position: Position, origin: Square, target: Square, catapults: bool) -> str:
    height = HEIGHT[position.pieces[origin]]
    if height == 1:
        return "A wall never moves. Only a tower, two stones high, does."
    if height == 3:
        if target in throw_targets(origin, position.turn):
            return "A thrown stone cannot land on your own stones."
        return "A catapult throws two or three squares forward, diagonally forward or sideways."
    line = GRID.line(origin, target)
    if not line:
        return "A tower moves along a straight or diagonal line, and lands two squares away."
    if len(line) == 1 and position.turn.other.owns(position.pieces[target]):
        victims = "wall or catapult" if catapults else "wall"
        return f"A sacrifice takes only from an enemy {victims}, never from a tower."
    if len(line) != 2:
        landings = [square for square in GRID.squares if _two_along(origin, line[0], square)]
        example = f": {make_move(GRID, origin, landings[0])}" if landings else ", and the edge is too near"
        return f"A tower lands two squares away{example}."
    free = landing_places(position.turn, catapults)
    blocked = next((square for square in line if position.pieces[square] not in free), target)
    own = "a wall or tower" if catapults else "a wall"
    return f"The way is blocked on {GRID.name(blocked)}: each square must be empty or hold {own} of your own."


def _two_along(origin: Square, near: Square, square: Square) -> bool:
    return GRID.line(origin, square) == (near, square)
