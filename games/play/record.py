"""A game's record: its replay from the stored moves, and its PGN."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from games.club.players.models import Player
from games.core.languages import in_language
from games.core.links import absolute
from games.core.sweeps import in_batches
from games.play import game_texts
from games.play.models import Game, PlayedMove
from games.play.models.progress import ANNULLED, RULED
from games.rules import annotated_pgn, pgn
from games.rules.move_tree import MoveTree, as_comment
from games.rules.replay import Replay

_BATCH = 100


def replay_of(game: Game) -> Replay:
    replay = Replay(game.rule_set, game.start)
    for text in game.move_list:
        replay.play(text)
    return replay


def every_game_of(player: Player) -> Iterator[list[Game]]:
    """Oldest first, a few at a time."""
    return in_batches(Game.objects.of(player).with_players().order_by("started_at", "pk"), _BATCH)


def as_pgn(game: Game) -> str:
    return pgn.write(tags_of(game), game.move_list, _ending(game), black_starts=game.black_starts)


def as_detailed_pgn(game: Game) -> str:
    """With the ratings before the game, and the time that each move took."""
    tags = tags_of(game) | {
        "UTCDate": f"{game.started_at:%Y.%m.%d}",
        "UTCTime": f"{game.started_at:%H:%M:%S}",
    }
    if game.ended_at:
        tags["EndDate"] = f"{game.ended_at:%Y.%m.%d}"
    for side, noted in sorted(game.ratings.items(), reverse=True):
        tags[f"{side.capitalize()}Elo"] = str(noted["rating"] - (noted["change"] or 0))
    tree = MoveTree()
    node, times = tree.root, pairwise([game.started_at.replace(microsecond=0), *game.move_times])
    for move, (before, after) in zip(game.move_list, times, strict=True):
        minutes, seconds = divmod(max(int((after - before).total_seconds()), 0), 60)
        node = node.child(move)
        node.comment = f"[%emt\xa0{minutes // 60}:{minutes % 60:02}:{seconds:02}]"
    node.comment = f"{node.comment} {as_comment(_ending(game))}".strip()
    return annotated_pgn.write(tags, tree, game.side_at(0))


def tags_of(game: Game) -> dict[str, str]:
    return {
        "Event": f"{'Rated' if game.rated else 'Casual'} correspondence game",
        "Site": absolute(game.get_absolute_url()),
        "Date": f"{game.started_at:%Y.%m.%d}",
        "Round": "-",
        "White": name_in_records(game.white),
        "Black": name_in_records(game.black),
        "Result": game.result,
        "Variant": game.rules,
        "Termination": _termination(game),
    } | ({"SetUp": "1", "FEN": game.start_position} if game.start_position else {})


def name_in_records(player: Player) -> str:
    """The same in every language. A deleted account keeps its key, so that two of them stay apart."""
    if player.is_stand_in:
        with in_language("en"):
            return str(player)
    return player.username


def _ending(game: Game) -> str:
    with in_language("en"):  # a record is the same for everybody
        return "" if game.is_active else game_texts.ending(game)


def _termination(game: Game) -> str:
    """One of the values that the PGN standard lists."""
    if game.is_active:
        return "unterminated"
    if game.reason in (RULED, ANNULLED):
        return "adjudication"
    if game.status == Game.Status.ABORTED:
        return "abandoned"
    return "time forfeit" if game.reason in ("timeout", "timeout_draw") else "normal"


def put_moves(game: Game, replay: Replay, kept: int, times: Sequence[datetime]) -> None:
    """They replace all but the first `kept`, and each new one has its time.

    The caller holds the game's lock, and saves it.
    """
    game.moves.filter(ply__gte=kept).delete()
    added = [
        PlayedMove(game=game, ply=ply, text=move.text, position=str(replay.positions[ply + 1]), played_at=at)
        for ply, (move, at) in enumerate(zip(replay.moves[kept:], times, strict=True), kept)
    ]
    PlayedMove.objects.bulk_create(added)
    game.ply, game.position, game.quiet_plies = len(replay.moves), str(replay.position), replay.quiet_plies
    game.move_texts = " ".join(move.text for move in replay.moves)
    game.move_seconds = " ".join(
        [*game.move_seconds.split()[:kept], *(str(int(at.timestamp())) for at in times)]
    )
    game.last_route = list(replay.route(game.ply))
