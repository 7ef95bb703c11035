"""The reads that every move makes, as SQL: Django takes longer to build them than the database to answer."""

from django.db import connection

from games.play.models import Game, Pause, PlayedMove
from games.players.models import Player
from games.rules.side import Side

# An action seldom needs more of the players than this, and Django fetches the rest if it does.
# They are in the order of the model's fields, which `from_db` needs.
PLAYER_FIELDS = ["id", "is_active", "username", "kind", "real_name"]

_GAME_WITH_NAMES = """
    SELECT g.*, w.username AS white_username, w.kind AS white_kind, w.is_active AS white_is_active,
        b.username AS black_username, b.kind AS black_kind, b.is_active AS black_is_active,
        w.real_name AS white_real_name, b.real_name AS black_real_name
    FROM play_game g JOIN players_player w ON w.id = g.white_id JOIN players_player b ON b.id = g.black_id
    WHERE g.id = %s
"""
_PAUSES = 'SELECT * FROM play_pause WHERE (player_id IS NULL OR player_id IN (%s, %s)) AND "end" > %s'
_MOVES_TO_POSITION = "SELECT id FROM play_playedmove WHERE game_id = %s AND ply >= %s AND position = %s"


def lock_game(game_id: str) -> Game | None:
    """Until the caller's transaction ends. On SQLite, that transaction is itself the lock."""
    assert connection.in_atomic_block
    lock = " FOR NO KEY UPDATE OF g" if connection.features.has_select_for_update else ""
    for game in Game.objects.raw(_GAME_WITH_NAMES + lock, [game_id]):
        for side in Side:
            key, is_active, *others = (getattr(game, f"{side}_{field}") for field in PLAYER_FIELDS)
            setattr(game, side, Player.from_db("default", PLAYER_FIELDS, [key, bool(is_active), *others]))
        return game
    return None


def pauses_in_this_turn(game: Game) -> list[Pause]:
    """Outages, which have no player, and the two players' vacations if the game allows them."""
    players = [game.white_id, game.black_id] if game.vacation else [0, 0]
    return list(Pause.objects.raw(_PAUSES, [*players, game.turn_started_at]))


def moves_to_this_position(game: Game, since_ply: int) -> int:
    return len(PlayedMove.objects.raw(_MOVES_TO_POSITION, [game.pk, since_ply, game.position]))
