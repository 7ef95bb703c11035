"""Which chat lines a player has yet to read: the opponent's, after the player's read mark."""

from collections.abc import Collection
from typing import NamedTuple

from games.core.database.rows import fetch, one_of
from games.play import access
from games.play.models import Game

# Of the line `l`. It takes the viewer's id twice.
_IS_UNREAD = """l.author_id <> %s AND l.id > COALESCE(
    (SELECT m.up_to FROM play_chatreadmark m WHERE m.game_id = l.game_id AND m.player_id = %s), 0)"""


class Line(NamedTuple):
    pk: int
    author: str
    text: str
    is_unread: bool


def latest_lines(game: Game, viewer: access.Viewer, most: int) -> list[Line]:
    """The latest first."""
    access.require_chat_access(game, viewer)
    query = f"""
        SELECT l.id, a.username, l.text, {_IS_UNREAD}
        FROM play_chatline l JOIN players_player a ON a.id = l.author_id
        WHERE l.game_id = %s ORDER BY l.id DESC LIMIT %s
    """
    return [Line(*row) for row in fetch(query, [viewer.pk, viewer.pk, game.pk, most])]


def unread_count(game: Game, viewer: access.Viewer) -> int:
    return unread_counts([game], viewer).get(game.pk, 0)


def unread_counts(games: Collection[Game], viewer: access.Viewer) -> dict[str, int]:
    """By the id of each of these games that has any."""
    for game in games:
        access.require_chat_access(game, viewer)
    query = f"""
        SELECT l.game_id, count(*) FROM play_chatline l
        WHERE l.game_id {one_of(games)} AND {_IS_UNREAD} GROUP BY l.game_id
    """
    return dict(fetch(query, [*(game.pk for game in games), viewer.pk, viewer.pk]))
