"""Gala's moves and threats for the trainer, read from the rules' own ways."""

from games.engine.gala.values import steps_to_centre
from games.rules.gala.board import CENTRE, GRID
from games.rules.gala.ways import ways
from tools.training.networks.game import (
    CALM,
    DRAWN,
    IN_DANGER,
    LOST,
    NOWHERE,
    WINNING,
    add_move,
    compiled,
    letters_of,
)

CENTRE_SQUARES = tuple(CENTRE)
KINDS, KING, PAWN = 4, 1, 4
END, STOPS, CAPTURES, SKIP = range(4)  # SKIP is the next way that does not lead on from this one


def set_up(game, rules):
    game.is_gala, game.is_variant = True, rules.id == "gala-holy-centre"
    game.steps_to_centre[:] = [steps_to_centre(square) for square in range(len(game.steps_to_centre))]
    first = 0
    for piece, letter in enumerate(letters_of(rules)[1:], start=1):
        for origin in GRID.squares:
            found = ways(letter, origin, bool(game.is_variant))
            for number, way in enumerate(found):
                longer = sum(each.steps[: len(way.steps)] == way.steps for each in found)
                game.ways[first + number] = way.steps[-1], way.stops, way.captures, first + number + longer
                game.reaches[piece, origin, way.steps[-1]] |= way.captures
            game.first_way[piece, origin] = first, first + len(found)
            first += len(found)


def first_guess(letter, square):
    """A piece's worth in log-odds. Random moves seldom end a game, so learning needs this much to start from."""
    return (2 if letter == "K" else 0.5) - (0.12 if letter == "K" else 0.03) * steps_to_centre(square)


@compiled
def owns(side, piece):
    return KINDS * side < piece <= KINDS * side + KINDS


@compiled
def kings_of(game, ply, side):
    """The squares of a side's kings, the one nearer to the centre first."""
    first = second = NOWHERE
    for square in range(NOWHERE):
        if game.boards[ply, square] == KINDS * side + KING:
            first, second = square, first
    if second != NOWHERE and game.steps_to_centre[second] < game.steps_to_centre[first]:
        return second, first
    return first, second


@compiled
def add_moves(game, ply, side, only_captures):
    board, count = game.boards[ply], 0
    king, other_king = kings_of(game, ply, 1 - side)
    guarded = game.is_variant
    for square in CENTRE_SQUARES:
        guarded &= not owns(1 - side, board[square])
    for origin in range(NOWHERE):
        piece = board[origin]
        if not owns(side, piece):
            continue
        kind, way = piece - KINDS * side, int(game.first_way[piece, origin, 0])
        while way < game.first_way[piece, origin, 1]:
            end = game.ways[way, END]
            if board[end]:
                allowed = game.ways[way, CAPTURES] != 0 and not owns(side, board[end])
                way = int(game.ways[way, SKIP])
            else:
                barred = only_captures or (guarded and kind == PAWN and game.steps_to_centre[end] == 0)
                allowed = game.ways[way, STOPS] != 0 and not barred
                way += 1
            if allowed:
                sharp = end in (king, other_king)
                count = add_move(game, ply, count, origin, 0, end, piece, NOWHERE, 0, sharp)
    return count


@compiled
def can_take(game, ply, side, target):
    board = game.boards[ply]
    for origin in range(NOWHERE):
        piece = board[origin]
        if game.reaches[piece, origin, target] != 0 and owns(side, piece):
            way = int(game.first_way[piece, origin, 0])
            while way < game.first_way[piece, origin, 1]:
                end = game.ways[way, END]
                if end == target and game.ways[way, CAPTURES]:
                    return True
                way = int(game.ways[way, SKIP]) if board[end] else way + 1
    return False


@compiled
def can_enter_centre(game, ply, side, leading, trailing):
    """Whether both kings are in the centre, or one is and the other can join it."""
    if trailing == NOWHERE or game.steps_to_centre[leading] > 0 or game.steps_to_centre[trailing] > 1:
        return False
    if game.steps_to_centre[trailing] == 0:
        return True
    king = KINDS * side + KING
    for way in range(game.first_way[king, trailing, 0], game.first_way[king, trailing, 1]):
        end = game.ways[way, END]
        there = game.boards[ply, end]
        if game.steps_to_centre[end] == 0 and (
            there == 0 or (game.ways[way, CAPTURES] != 0 and not owns(side, there))
        ):
            return True
    return False


@compiled
def standing(game, ply, side):
    own, other_own = kings_of(game, ply, side)
    enemy, other_enemy = kings_of(game, ply, 1 - side)
    if own == NOWHERE or (other_enemy != NOWHERE and game.steps_to_centre[other_enemy] == 0):
        return LOST
    if other_own == other_enemy == NOWHERE:
        return DRAWN
    if can_enter_centre(game, ply, side, own, other_own):
        return WINNING
    if other_enemy == NOWHERE and can_take(game, ply, side, enemy):
        return WINNING
    if can_enter_centre(game, ply, 1 - side, enemy, other_enemy):
        return IN_DANGER
    return (
        IN_DANGER if can_take(game, ply, 1 - side, own) or can_take(game, ply, 1 - side, other_own) else CALM
    )
