"""A game as one NumPy record, which compiled functions pass to each other at no cost.

Side 0 is White. A piece is a number: 0 for none, then White's pieces in the order of the rules, then Black's.
"""

import numpy as np
from numba import njit

from games.engine.network import UNITS, pieces_of
from games.rules.position import EMPTY
from games.rules.side import Side

compiled = njit(nogil=True, fastmath=True, error_model="numpy")

PIECES = 9
NOWHERE = 100  # a square beyond every board, which stays empty
SQUARES = 128
LANES = 2 * UNITS
MOST_PLIES = 24  # of a search
MOST_MOVES = 512
MOST_WAYS = 16_384

# A move is three squares, each with the piece that it holds afterwards, and whether it may be a threat.
CHANGES, SHARP = 3, 6

# How the side to move stands. WINNING means that it has won, or has a move that wins whatever the reply.
CALM, IN_DANGER, WINNING, LOST, DRAWN = range(5)

GAME = np.dtype(
    [
        ("weights", "i2", (2, PIECES, SQUARES, LANES)),  # by viewer, piece and square
        ("biases", "i2", LANES),
        # The line that is being searched, by ply.
        ("sums", "i2", (MOST_PLIES, 2, LANES)),
        ("boards", "u1", (MOST_PLIES, SQUARES)),
        ("moves", "u1", (MOST_PLIES, MOST_MOVES, 8)),
        ("prospects", "i4", (MOST_PLIES, MOST_MOVES)),
        ("luck", "i4", MOST_MOVES),
        ("choice", "i8"),
        # The rules.
        ("is_gala", "?"),
        ("is_variant", "?"),
        ("rays", "u1", (SQUARES, 8, 3)),
        ("ways", "u2", (MOST_WAYS, 4)),
        ("first_way", "u2", (PIECES, SQUARES, 2)),
        ("reaches", "u1", (PIECES, SQUARES, SQUARES)),
        ("steps_to_centre", "u1", SQUARES),
    ],
    align=True,
)


def letters_of(rules):
    """The letter of each piece's number."""
    return [EMPTY, *pieces_of(rules, Side.WHITE)]


def board_of(rules, position):
    board = np.zeros(SQUARES, "u1")
    board[: len(position.pieces)] = [letters_of(rules).index(piece) for piece in position.pieces]
    return board


@compiled
def copy_board(board, copy):
    for square in range(SQUARES):
        copy[square] = board[square]


@compiled
def add_move(game, ply, count, origin, left, near, near_piece, far, far_piece, sharp):
    moves = game.moves
    moves[ply, count, 0], moves[ply, count, 1] = origin, left
    moves[ply, count, 2], moves[ply, count, 3] = near, near_piece
    moves[ply, count, 4], moves[ply, count, 5] = far, far_piece
    moves[ply, count, SHARP] = sharp
    return count + 1
