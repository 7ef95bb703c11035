"""Which chat lines a player has yet to read: the opponent's, after the player's read mark."""

from typing import Any

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.play import access
from games.play.models import ChatLine, ChatReadMark, Game


def chat_with_unread(game: Game, viewer: access.Viewer) -> QuerySet[Any]:
    """The chat as plain rows, with `is_unread` on each."""
    lines = access.chat_of(game, viewer).annotate(is_unread=_unread_by(viewer))
    return lines.values_list("pk", "text", "author__username", "is_unread", named=True)


def unread_count(game: Game, viewer: access.Viewer) -> int:
    return access.chat_of(game, viewer).filter(_unread_by(viewer)).count()


def with_unread_counts(own_games: QuerySet[Any], viewer: access.Viewer) -> QuerySet[Any]:
    """Adds `unread_chat` to each of the viewer's games."""
    lines = ChatLine.objects.filter(_unread_by(viewer), game=OuterRef("pk")).order_by()
    counts = lines.values("game").annotate(count=Count("pk")).values("count")
    counted: QuerySet[Any] = own_games.annotate(unread_chat=Coalesce(Subquery(counts), 0))
    return counted


def _unread_by(viewer: access.Viewer) -> Q:
    mark = ChatReadMark.objects.filter(game=OuterRef("game"), player=viewer.pk).values("up_to")
    return ~Q(author=viewer.pk) & Q(pk__gt=Coalesce(Subquery(mark), 0))
