"""The moves are the record of a game."""

from games.play.models import Game
from games.rules.replay import Replay


def replay_of(game: Game) -> Replay:
    replay = Replay(game.rule_set, game.rule_set.start())
    # Bounded by the ply, because the opponent may have answered since the game was read.
    for text in game.moves.filter(ply__lt=game.ply).values_list("text", flat=True):
        replay.play(text)
    return replay
