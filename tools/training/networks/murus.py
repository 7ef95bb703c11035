"""The moves and threats of Murus Gallicus for the trainer. The tests hold them against the rules."""

import numpy as np

from games.rules.grid import ANY_DIRECTION
from games.rules.murus.board import GRID
from tools.training.networks.game import CALM, IN_DANGER, LOST, NOWHERE, WINNING, add_move, compiled

FILES, RANKS = GRID.files, GRID.ranks
WALL, TOWER, CATAPULT = 1, 2, 3
LAUNCH, GOAL = RANKS - 3, RANKS - 1
# Three lead down the board, two sideways, and three up.
DIRECTIONS = sorted(ANY_DIRECTION, key=lambda direction: direction[1])


def set_up(game, rules):
    game.is_variant = rules.id == "murus-advanced"
    for square in GRID.squares:
        game.rays[square] = [(*GRID.ray(square, each), *[NOWHERE] * 3)[:3] for each in DIRECTIONS]


@compiled
def tallest(game):
    return CATAPULT if game.is_variant else TOWER


@compiled
def height(game, ply, side, square):
    """Of the side's stack on a square, or 0."""
    own = np.int64(game.boards[ply, square]) - tallest(game) * side
    return own if 0 < own <= tallest(game) else 0


@compiled
def stack(game, side, stones):
    return tallest(game) * side + stones if stones else 0


@compiled
def rank_for(side, square):
    return GOAL - square // FILES if side else square // FILES


@compiled
def first_square(side, rank):
    return FILES * (GOAL - rank if side else rank)


@compiled
def can_land(game, ply, side, square):
    return square != NOWHERE and (
        game.boards[ply, square] == 0 or 0 < height(game, ply, side, square) < tallest(game)
    )


@compiled
def is_launcher(side, square, stones):
    """Whether such a stack is within one move of the goal."""
    rank = rank_for(side, square)
    return (rank == LAUNCH and stones >= TOWER) or (rank == LAUNCH - 1 and stones == CATAPULT)


@compiled
def add_moves(game, ply, side):
    count = 0
    for origin in range(FILES * RANKS):
        stones = height(game, ply, side, origin)
        if stones == TOWER:
            count = add_tower_moves(game, ply, side, origin, count)
        elif stones == CATAPULT:
            count = add_throws(game, ply, side, origin, count)
    return count


@compiled
def add_tower_moves(game, ply, side, origin, count):
    for direction in range(8):
        near, far = game.rays[origin, direction, 0], game.rays[origin, direction, 1]
        victim = height(game, ply, 1 - side, near)
        if victim:
            for taken in range(1, 1 if victim == TOWER else 2 if victim == WALL else 3):
                left, rest = stack(game, side, TOWER - taken), stack(game, 1 - side, victim - taken)
                sharp = rank_for(side, near) > LAUNCH
                count = add_move(game, ply, count, origin, left, near, rest, NOWHERE, 0, sharp)
        elif can_land(game, ply, side, near) and can_land(game, ply, side, far):
            nearer, further = height(game, ply, side, near) + 1, height(game, ply, side, far) + 1
            sharp = (
                is_launcher(side, near, nearer)
                or is_launcher(side, far, further)
                or rank_for(side, far) == GOAL
            )
            count = add_move(
                game,
                ply,
                count,
                origin,
                0,
                near,
                stack(game, side, nearer),
                far,
                stack(game, side, further),
                sharp,
            )
    return count


@compiled
def add_throws(game, ply, side, origin, count):
    for direction in range(3 - 3 * side, 8 - 3 * side):
        for distance in range(1, 3):
            target = game.rays[origin, direction, distance]
            if target != NOWHERE and not height(game, ply, side, target):
                victim = height(game, ply, 1 - side, target)
                landed = stack(game, 1 - side, victim - 1) if victim else stack(game, side, WALL)
                left, sharp = stack(game, side, TOWER), rank_for(side, target) == GOAL
                count = add_move(game, ply, count, origin, left, target, landed, NOWHERE, 0, sharp)
    return count


@compiled
def is_safe(game, ply, side, square):
    """Whether a stone that broke through here would survive the reply."""
    if game.is_variant:
        for direction in range(8):
            if height(game, ply, 1 - side, game.rays[square, direction, 0]) == TOWER:
                return False
        for direction in range(3, 5):
            for distance in range(1, 3):
                if height(game, ply, 1 - side, game.rays[square, direction, distance]) == CATAPULT:
                    return False
    return True


@compiled
def can_break_through(game, ply, side):
    for rank in range(LAUNCH - game.is_variant, LAUNCH + 1):
        for origin in range(first_square(side, rank), first_square(side, rank) + FILES):
            stones = height(game, ply, side, origin)
            if not is_launcher(side, origin, stones):
                continue
            for direction in range(5 - 5 * side, 8 - 5 * side):
                goal = game.rays[origin, direction, GOAL - rank - 1]
                clear = stones == CATAPULT or can_land(game, ply, side, game.rays[origin, direction, 0])
                if clear and can_land(game, ply, side, goal) and is_safe(game, ply, side, goal):
                    return True
    return False


@compiled
def is_through(game, ply, side):
    stones = 0
    for square in range(first_square(side, GOAL), first_square(side, GOAL) + FILES):
        stones += height(game, ply, side, square)
    return stones > 0


@compiled
def standing(game, ply, side):
    if is_through(game, ply, side):
        return WINNING
    if is_through(game, ply, 1 - side):
        return IN_DANGER if game.is_variant else LOST
    if can_break_through(game, ply, side):
        return WINNING
    return IN_DANGER if can_break_through(game, ply, 1 - side) else CALM
