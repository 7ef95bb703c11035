"""The moves are the record of a game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.db.models import Q

from games.play import wording
from games.play.models import Game, PlayedMove
from games.players.links import absolute
from games.players.models import Player
from games.rules import pgn
from games.rules.replay import Replay

_BATCH = 100


def replay_of(game: Game) -> Replay:
    replay = Replay(game.rule_set, game.rule_set.start())
    for text in moves_by_game([game])[game.pk]:
        replay.play(text)
    return replay


def moves_by_game(games: Sequence[Game]) -> dict[str, list[str]]:
    moves = defaultdict(list)
    for game_id, text in PlayedMove.objects.filter(game__in=games).values_list("game", "text"):
        moves[game_id].append(text)
    # Cut at the ply, because an opponent may have answered since the game was read.
    return {game.pk: moves[game.pk][: game.ply] for game in games}


def every_game_of(player: Player) -> Iterator[tuple[Game, list[str]]]:
    """Oldest first, with its moves, a few at a time."""
    own = Game.objects.filter(Q(white=player) | Q(black=player)).order_by("started_at", "pk")
    keys = list(own.values_list("pk", flat=True))
    for start in range(0, len(keys), _BATCH):
        games = list(own.filter(pk__in=keys[start : start + _BATCH]).select_related("white", "black"))
        moves = moves_by_game(games)
        yield from ((game, moves[game.pk]) for game in games)


def as_pgn(game: Game, moves: list[str]) -> str:
    tags = {
        "Event": f"{'Rated' if game.rated else 'Casual'} correspondence game",
        "Site": absolute(game.get_absolute_url()),
        "Date": f"{game.started_at:%Y.%m.%d}",
        "Round": "-",
        "White": str(game.white),
        "Black": str(game.black),
        "Result": game.result,
        "Variant": game.rules,
        "Termination": "unterminated" if game.is_active else wording.ending(game),
    }
    return pgn.write(tags, moves)
