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


# What a side's moves depend on: its tower and its catapult, and the enemy's wall and catapult.
_LETTERS = {side: tuple(STACKS[side][2:] + STACKS[side.other][1::2]) for side in Side}
# A stretch of the board that holds all of a square's neighbours.
_AROUND = [slice(max(origin - GRID.files - 1, 0), origin + GRID.files + 2) for origin in GRID.squares]


def generate(pieces: str, side: Side, catapults: bool) -> list[Move]:
    """Most squares hold nothing that can move, so searching the text is faster than a loop over them."""
    tower, catapult, enemy_wall, enemy_catapult = _LETTERS[side]
    free, movers = landing_places(side, catapults), pieces.replace(catapult, tower)
    own, moves, origin = STACKS[side], [], -1
    while (origin := movers.find(tower, origin + 1)) >= 0:
        if pieces[origin] == tower:
            for near, far, spread in _SPREADS[origin]:
                if pieces[far] in free and pieces[near] in free:
                    moves.append(spread)
            around = pieces[_AROUND[origin]]
            if enemy_wall in around or enemy_catapult in around:
                for target, single, double in _SACRIFICES[origin]:
                    if pieces[target] == enemy_wall:
                        moves.append(single)
                    elif pieces[target] == enemy_catapult:
                        moves += (single, double)
        else:
            for target, throw, hit in _THROWS[side][origin]:
                if pieces[target] == EMPTY:
                    moves.append(throw)
                elif pieces[target] not in own:
                    moves.append(hit)
    return moves
