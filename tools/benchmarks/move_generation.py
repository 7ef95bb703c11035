"""Legal moves a second, beside python-chess, on positions from seeded random games."""

import random
import time

import chess

from games.rules import RULE_SETS

POSITIONS, ROUNDS, PLIES = 3000, 7, 80


def sample(start, legal_moves, play):
    dice, positions = random.Random(1), []
    while len(positions) < POSITIONS:
        position = start()
        for _ in range(PLIES):
            if moves := legal_moves(position):
                positions.append(position)
                position = play(position, dice.choice(moves))
    return positions[:POSITIONS], legal_moves


def chess_play(board, move):
    board = board.copy(stack=False)
    board.push(move)
    return board


def main():
    cases = {
        "python-chess": sample(chess.Board, lambda board: list(board.generate_legal_moves()), chess_play)
    }
    cases |= {rules.id: sample(rules.start, rules.legal_moves, rules.play) for rules in RULE_SETS.values()}
    best = dict.fromkeys(cases, 0)
    for _ in range(ROUNDS):  # in turns, so that a busy moment hits all alike
        for name, (positions, legal_moves) in cases.items():
            began = time.process_time()
            count = sum(len(legal_moves(position)) for position in positions)
            best[name] = max(best[name], count / (time.process_time() - began))
    for name, rate in best.items():
        print(f"{name:18}{rate:12,.0f} moves/s {rate / best['python-chess']:6.1f} x")


if __name__ == "__main__":
    main()
