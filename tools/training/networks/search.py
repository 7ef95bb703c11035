"""A shallow alpha-beta search, from which the network learns. Scores are in the units of the weights."""

import numpy as np
from numba import from_dtype, int64, njit

from games.engine.network import PER_POINT
from tools.training.networks import gala, murus
from tools.training.networks.game import (
    CHANGES,
    DRAWN,
    GAME,
    IN_DANGER,
    LANES,
    LOST,
    SHARP,
    SQUARES,
    WINNING,
    compiled,
    copy_board,
)

LOG_ODDS = 100 * PER_POINT  # the score of log-odds of 1
WON = 1_000_000
SEARCHED = -2 * WON  # the prospect of a move that has had its turn
HOPE, HOPE_IN_GALA = LOG_ODDS, LOG_ODDS // 4  # how far a ply of search may raise a move above its prospect
FULL_MOVES = 4  # later ones are searched less deeply at first
# How far beyond the depth threats are answered. In Gala there are too many answers to go on for long.
ANSWERED_PLIES, ANSWERED_PLIES_IN_GALA = 4, 1
CAPTURING_PLIES, RECAPTURING_PLIES = 2, 6


@compiled
def standing(game, ply, side):
    return gala.standing(game, ply, side) if game.is_gala else murus.standing(game, ply, side)


@compiled
def add_moves(game, ply, side, only_captures):
    """Returns their number. No capture in Murus Gallicus changes the balance, so none is followed up."""
    if game.is_gala:
        return gala.add_moves(game, ply, side, only_captures)
    return 0 if only_captures else murus.add_moves(game, ply, side)


@compiled
def begin(game, board):
    """Makes this board the root of the search."""
    copy_board(board, game.boards[0])
    for viewer in range(2):
        sums, weights = game.sums[0, viewer], game.weights[viewer]
        for lane in range(LANES):
            sums[lane] = game.biases[lane]
        for square in range(SQUARES):
            piece = board[square]
            if piece:
                for lane in range(LANES):
                    sums[lane] += weights[piece, square, lane]


@compiled
def update_sums(game, ply, number, viewer):
    """Works out the next ply's sums after a move."""
    move, board, weights = game.moves[ply, number], game.boards[ply], game.weights[viewer]
    gone = (
        weights[board[move[0]], move[0]],
        weights[board[move[2]], move[2]],
        weights[board[move[4]], move[4]],
    )
    come = weights[move[1], move[0]], weights[move[3], move[2]], weights[move[5], move[4]]
    before, after = game.sums[ply, viewer], game.sums[ply + 1, viewer]
    for lane in range(LANES):
        added = come[0][lane] + come[1][lane] + come[2][lane]
        after[lane] = before[lane] + added - gone[0][lane] - gone[1][lane] - gone[2][lane]


@compiled
def play(game, ply, number):
    copy_board(game.boards[ply], game.boards[ply + 1])
    for change in range(CHANGES):
        game.boards[ply + 1, game.moves[ply, number, 2 * change]] = game.moves[ply, number, 2 * change + 1]
    update_sums(game, ply, number, 0)
    update_sums(game, ply, number, 1)


@compiled
def estimate(game, ply, side):
    """The first half of the lanes speak for the side."""
    sums, total, zero = game.sums[ply, side], np.int32(0), np.int16(0)
    for lane in range(LANES // 2):
        total = np.int32(total + np.int16(max(sums[lane], zero) - max(sums[LANES // 2 + lane], zero)))
    return total


@njit(int64(from_dtype(GAME), int64, int64, int64, int64, int64), nogil=True)
def search(game, ply, side, depth, alpha, beta):
    """At the root, it adds each move's luck to its score, and leaves the best one's number in `game.choice`."""
    state = standing(game, ply, side)
    if state == DRAWN:
        return 0
    if state in (WINNING, LOST):
        return WON - ply if state == WINNING else ply - WON
    answering = state == IN_DANGER and -depth < (ANSWERED_PLIES_IN_GALA if game.is_gala else ANSWERED_PLIES)
    best = -WON
    may_rest = depth <= 0 and not answering
    if may_rest:
        best = estimate(game, ply, side)
        if best >= beta or -depth >= RECAPTURING_PLIES:
            return best
    count, prospects = add_moves(game, ply, side, may_rest), game.prospects[ply]
    if not (count or may_rest):
        return 0 if game.is_gala else ply - WON
    for number in range(count):
        target = game.moves[ply, number, 2]
        if game.moves[ply, number, SHARP] and (depth > 0 or game.is_gala):
            prospects[number] = WON
        elif (
            may_rest
            and -depth >= CAPTURING_PLIES
            and game.boards[ply, target] == game.boards[ply - 1, target]
        ):
            prospects[number] = SEARCHED
        else:
            update_sums(game, ply, number, 1 - side)
            prospects[number] = -estimate(game, ply + 1, 1 - side)
    allowance = (HOPE_IN_GALA if game.is_gala else HOPE) * max(depth - 1, 0)
    for turn in range(count):
        number, alpha = 0, max(alpha, best)
        for other in range(count):
            if prospects[other] > prospects[number]:
                number = other
        hope, prospects[number] = prospects[number] + allowance, SEARCHED
        if hope <= alpha:
            return max(best, hope)
        play(game, ply, number)
        luck, score = 0 if ply else game.luck[number], alpha + 1
        if depth > 1 and turn >= FULL_MOVES and hope < WON and not answering:
            score = luck - search(game, ply + 1, 1 - side, depth - 2, luck - alpha - 1, luck - alpha)
        if score > alpha:
            score = luck - search(game, ply + 1, 1 - side, depth - 1, luck - beta, luck - alpha)
        if score > best:
            best = score
            if not ply:
                game.choice = number
            if best >= beta:
                break
    return best
