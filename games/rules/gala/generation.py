"""Move generation from precomputed tables.

The ways of a piece form a tree, laid out flat in depth-first order. An occupied square ends its
branch, so each entry knows where the next branch starts.
"""

from functools import cache

from games.rules.gala.board import CENTRE, GRID
from games.rules.gala.ways import ways
from games.rules.grid import Square
from games.rules.move import Move, make_move
from games.rules.position import EMPTY
from games.rules.side import Side

# The square, the move if it is empty, the move if an enemy holds it, and the start of the next branch.
Entry = tuple[Square, Move | None, Move | None, int]
# The entries, their number, and whether two of them share a square.
Tree = tuple[tuple[Entry, ...], int, bool]


def generate(pieces: str, side: Side, holy_centre: bool) -> list[Move]:
    own, enemy = ("KRBP", "krbp") if side is Side.WHITE else ("krbp", "KRBP")
    centre_closed = holy_centre and not any(pieces[square] in enemy for square in CENTRE)
    moves: list[Move] = []
    add = moves.append
    for piece in own:
        trees = _trees(piece, holy_centre, centre_closed and piece in "Pp")
        origin = pieces.find(piece)
        while origin >= 0:
            entries, size, has_twins = trees[origin]
            first = len(moves)
            index = 0
            while index < size:
                square, step, capture, next_branch = entries[index]
                occupant = pieces[square]
                if occupant == EMPTY:
                    index += 1
                    if step is not None:
                        add(step)
                else:
                    index = next_branch
                    if capture is not None and occupant in enemy:
                        add(capture)
            if has_twins and len(moves) > first + 1:
                moves[first:] = {move.target: move for move in moves[first:]}.values()
            origin = pieces.find(piece, origin + 1)
    return moves


@cache
def _trees(piece: str, holy_centre: bool, centre_closed: bool) -> tuple[Tree, ...]:
    return tuple(_tree(piece, origin, holy_centre, centre_closed) for origin in GRID.squares)


def _tree(piece: str, origin: Square, holy_centre: bool, centre_closed: bool) -> Tree:
    found = [
        way for way in ways(piece, origin, holy_centre) if not (centre_closed and way.steps[-1] in CENTRE)
    ]
    entries = []
    for index, way in enumerate(found):
        target = way.steps[-1]
        next_branch = index + 1
        while next_branch < len(found) and len(found[next_branch].steps) > len(way.steps):
            next_branch += 1
        step = make_move(GRID, origin, target) if way.stops else None
        capture = make_move(GRID, origin, target, 1) if way.captures else None
        entries.append((target, step, capture, next_branch))
    return tuple(entries), len(entries), len({entry[0] for entry in entries}) < len(entries)
