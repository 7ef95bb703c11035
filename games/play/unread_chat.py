"""Which chat lines a player has yet to read: the opponent's, after the player's read mark."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q

from games.play import access
from games.play.models import ChatLine, ChatReadMark, Game

_lines_by_game = ChatLine.objects.order_by().values_list("game").annotate(Count("pk"))


class Line(NamedTuple):
    pk: int
    author: str
    text: str
    is_unread: bool


def latest_lines(game: Game, viewer: access.Viewer, most: int) -> list[Line]:
    """The latest first."""
    latest = access.chat_of(game, viewer).reverse().annotate(is_unread=_is_unread(viewer))
    rows = latest.values_list("pk", "author", "text", "is_unread")[:most]
    names = {game.white_id: str(game.white), game.black_id: str(game.black)}
    return [Line(key, names.get(author, ""), text, is_unread) for key, author, text, is_unread in rows]


def unread_count(game: Game, viewer: access.Viewer) -> int:
    return unread_counts([game], viewer).get(game.pk, 0)


def unread_counts(games: Collection[Game], viewer: access.Viewer) -> dict[str, int]:
    """By the id of each of these games that has any."""
    for game in games:
        access.require_chat_access(game, viewer)
    return dict(_lines_by_game.filter(_is_unread(viewer), game__in=[game.pk for game in games]))


def _is_unread(viewer: access.Viewer) -> Q:
    marks = ChatReadMark.objects.filter(game=OuterRef("game"), player=viewer.pk, up_to__gte=OuterRef("pk"))
    return ~Q(author=viewer.pk) & ~Q(Exists(marks))
