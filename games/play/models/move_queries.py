"""The queries of every move, as SQL: Django takes longer to build them than the database to answer."""

from collections.abc import Sequence
from typing import Any

from django.db import connection
from django.db.models import Field

from games.core.database.rows import Columns, fetch
from games.play.models import Game, Pause
from games.players.models import Player

# An action seldom needs more of the players than this, and Django fetches the rest if it does.
PLAYER_FIELDS = ["id", "is_active", "username", "kind", "real_name"]

_GAME, _PAUSE = Columns(Game, "g"), Columns(Pause, "p")
_WHITE, _BLACK = Columns(Player, "w", PLAYER_FIELDS), Columns(Player, "b", PLAYER_FIELDS)

_GAME_WITH_NAMES = f"""
    SELECT {_GAME.sql}, {_WHITE.sql}, {_BLACK.sql}
    FROM play_game g JOIN players_player w ON w.id = g.white_id JOIN players_player b ON b.id = g.black_id
    WHERE g.id = %s
"""
_PAUSES = f"""
    SELECT {_PAUSE.sql} FROM play_pause p
    WHERE (p.player_id IS NULL OR p.player_id IN (%s, %s)) AND p."end" > %s
"""
_MOVES_TO_POSITION = "SELECT count(*) FROM play_playedmove WHERE game_id = %s AND ply >= %s AND position = %s"


def lock_game(game_id: str) -> Game | None:
    """Until the caller's transaction ends. On SQLite, that transaction is itself the lock."""
    assert connection.in_atomic_block
    lock = " FOR NO KEY UPDATE OF g" if connection.features.has_select_for_update else ""
    for row in fetch(_GAME_WITH_NAMES + lock, [game_id]):
        game = _GAME.take(row)
        game.white, game.black = _WHITE.take(row), _BLACK.take(row)
        return game
    return None


def pauses_in_this_turn(game: Game) -> list[Pause]:
    """Outages, which have no player, and the two players' vacations if the game allows them."""
    players = [game.white_id, game.black_id] if game.vacation else [0, 0]
    since = _for_the_database(game, Game._meta.get_field("turn_started_at"))
    return [_PAUSE.take(row) for row in fetch(_PAUSES, [*players, since])]


def moves_to_this_position(game: Game, since_ply: int) -> int:
    [[count]] = fetch(_MOVES_TO_POSITION, [game.pk, since_ply, game.position])
    return int(count)


def update_game(game: Game, fields: Sequence[Field]) -> None:
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    values = [_for_the_database(game, field) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE play_game SET {columns} WHERE id = %s", [*values, game.pk])


def _for_the_database(game: Game, field: Field) -> Any:
    return field.get_db_prep_save(field.value_from_object(game), connection)
