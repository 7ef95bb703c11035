"""Move generation from precomputed tables."""

from games.rules.grid import ANY_DIRECTION, Square
from games.rules.move import Move, make_move
from games.rules.murus.board import GRID, STACKS, throw_targets
from games.rules.position import EMPTY
from games.rules.side import Side


def _rays(origin: Square) -> list[tuple[Square, ...]]:
    return [ray for direction in ANY_DIRECTION if (ray := GRID.ray(origin, direction))]


_SPREADS = [
    [(ray[0], ray[1], make_move(GRID, origin, ray[1])) for ray in _rays(origin) if len(ray) > 1]
    for origin in GRID.squares
]
_SACRIFICES = [
    [
        (ray[0], make_move(GRID, origin, ray[0], 1), make_move(GRID, origin, ray[0], 2))
        for ray in _rays(origin)
    ]
    for origin in GRID.squares
]
_THROWS = {
    side: [
        [
            (target, make_move(GRID, origin, target), make_move(GRID, origin, target, 1))
            for target in throw_targets(origin, side)
        ]
        for origin in GRID.squares
    ]
    for side in Side
}


def landing_places(side: Side, catapults: bool) -> str:
    """What a distributed stone may land on."""
    return STACKS[side][: 3 if catapults else 2]


def generate(pieces: str, side: Side, catapults: bool) -> list[Move]:
    own, enemy = STACKS[side], STACKS[side.other]
    tower, catapult, enemy_wall, enemy_catapult = own[2], own[3], enemy[1], enemy[3]
    free = landing_places(side, catapults)
    moves = []
    for origin, piece in enumerate(pieces):
        if piece == tower:
            for near, far, spread in _SPREADS[origin]:
                if pieces[near] in free and pieces[far] in free:
                    moves.append(spread)
            for target, single, double in _SACRIFICES[origin]:
                if pieces[target] == enemy_wall:
                    moves.append(single)
                elif pieces[target] == enemy_catapult:
                    moves += (single, double)
        elif piece == catapult:
            for target, throw, hit in _THROWS[side][origin]:
                if pieces[target] == EMPTY:
                    moves.append(throw)
                elif pieces[target] in enemy:
                    moves.append(hit)
    return moves
