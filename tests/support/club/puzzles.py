"""Right and wrong answers to a stored puzzle."""

# It ends in a forced win whose first move is the only one.
MURUS_GAME = (
    "g1-e3 a7-c5 a1-c3 g7-e5 h1-f3 b7-d5 d1-d3 h7-f5 f1-f3 d7-b5 b1-b3 c7-e5 e1-c3 f7-f5 d2-d4 e7-c5 "
    "c1-e3 c5xd4 b2-d2 c6-e4 f3xe4 d6-b6 f2-f4 e5xf4 e3-g5 f5xf4 d2-b2 b6-d4 d3xd4 d5-f5 c2-e4 f5xe4 "
    "d3-d5 e5xd5 f3-d3 f6-f4 c3-e3 f5-f3 d3-d5 f4-f2 d4-d2 f3-f1 "
).split()


def right_moves(puzzle):
    moves, rest = [], puzzle.solution
    while rest:
        moves.append(min(rest))
        rest = rest[moves[-1]] and rest[moves[-1]][1]
    return moves


def wrong_move(puzzle):
    legal = puzzle.rule_set.legal_moves(puzzle.board)
    return next(move.text for move in legal if move.text not in puzzle.solution)
