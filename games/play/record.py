"""A game's record: its replay from the stored moves, and its PGN."""

from collections.abc import Iterator

from django.db.models import Q

from games.core.languages import in_language
from games.core.links import absolute
from games.core.sweeps import in_batches
from games.play import wording
from games.play.models import Game
from games.play.models.game import ANNULLED, RULED
from games.players.models import Player
from games.rules import pgn
from games.rules.replay import Replay

_BATCH = 100


def replay_of(game: Game) -> Replay:
    replay = Replay(game.rule_set, game.rule_set.start())
    for text in game.move_list:
        replay.play(text)
    return replay


def every_game_of(player: Player) -> Iterator[list[Game]]:
    """Oldest first, a few at a time."""
    own = Game.objects.filter(Q(white=player) | Q(black=player)).select_related("white", "black")
    return in_batches(own.order_by("started_at", "pk"), _BATCH)


def as_pgn(game: Game) -> str:
    with in_language("en"):  # a record is the same for everybody
        ending = "" if game.is_active else wording.ending(game)
    tags = {
        "Event": f"{'Rated' if game.rated else 'Casual'} correspondence game",
        "Site": absolute(game.get_absolute_url()),
        "Date": f"{game.started_at:%Y.%m.%d}",
        "Round": "-",
        "White": str(game.white),
        "Black": str(game.black),
        "Result": game.result,
        "Variant": game.rules,
        "Termination": _termination(game),
    }
    return pgn.write(tags, game.move_list, ending)


def _termination(game: Game) -> str:
    """One of the values that the PGN standard lists."""
    if game.is_active:
        return "unterminated"
    if game.reason in (RULED, ANNULLED):
        return "adjudication"
    if game.status == Game.Status.ABORTED:
        return "abandoned"
    return "time forfeit" if game.reason in ("timeout", "timeout_draw") else "normal"
