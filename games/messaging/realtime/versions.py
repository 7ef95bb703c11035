"""The version of each thing that a page can follow, for whoever may see it.

A topic is `game:ID`, `chat:ID`, `home:PLAYER`, `waiting:PLAYER` or `watch`. Its version is text that changes
when the page would; that of `waiting` is the number of games. A topic that is not the viewer's to see has the
version None, like one that does not exist.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db.models import (
    DateTimeField,
    IntegerField,
    Max,
    OuterRef,
    Q,
    QuerySet,
)
from django.utils.crypto import salted_hmac

from games.club.players.models import Player
from games.club.visibility import belongs_to_the_club, visible_to
from games.core.database.subqueries import count_of, total_of
from games.play import access, lists
from games.play.models import Challenge, ChatLine, ChatReadMark, Event, Game
from games.play.models.game import WHITE_TO_MOVE

Versions = dict[str, str | None]

WATCH = "watch"


def read(asked: Sequence[tuple[access.Viewer, Collection[str]]]) -> list[Versions]:
    """For many viewers at once, in at most seven queries."""
    reading = _Reading(asked)
    return [{topic: reading.version(viewer, topic) for topic in topics} for viewer, topics in asked]


def also_concerned(names: Collection[str]) -> set[str]:
    """An event names one player, but a game also shows in the other's lists, and maybe to watchers."""
    ids = [name.removeprefix("game:") for name in names if name.startswith("game:")]
    concerned = set()
    for white, black, private in Game.objects.filter(pk__in=ids).values_list("white", "black", "private"):
        concerned |= {str(white), str(black)} if private else {str(white), str(black), WATCH}
    return concerned


class _Reading:
    """Each query serves all viewers, and runs only if one of them needs it."""

    def __init__(self, asked: Sequence[tuple[access.Viewer, Collection[str]]]) -> None:
        self._ids: dict[str, set[str]] = defaultdict(set)
        for viewer, topics in asked:
            for topic in topics:
                kind, _, key = topic.partition(":")
                if kind in ("game", "chat") or _is_own(viewer, key):
                    self._ids[kind].add(key)

    def version(self, viewer: access.Viewer, topic: str) -> str | None:
        is_a_guest_s = access.is_guest(viewer) and topic != WATCH
        if not (belongs_to_the_club(viewer) or is_a_guest_s or self._is_visible_to_visitors):
            return None
        match topic.split(":"):
            case ["game", key] if (game := self._games.get(key)) and access.may_see(game, viewer):
                return str(game.version)
            case ["chat", key] if (game := self._games.get(key)) and access.may_read_chat(game, viewer):
                return self._chat(key, viewer)
            case ["waiting", key] if _is_own(viewer, key):
                return str(sum(is_on_turn for *_, is_on_turn in self._running[int(key)]))
            case ["home", key] if _is_own(viewer, key):
                player = int(key)
                return _digest(self._running[player], self._news[player])
            case ["watch"]:
                return self._watch
        return None

    def _chat(self, key: str, viewer: access.Viewer) -> str:
        """The latest line's id, and a plus while anything is unread, so that reading shows in other tabs."""
        latest, read_up_to = self._latest_lines[key], self._read_marks.get((key, viewer.pk), 0)
        has_unread = any(line > read_up_to for author, line in latest.items() if author != viewer.pk)
        return str(max(latest.values(), default="")) + "+" * has_unread

    @cached_property
    def _is_visible_to_visitors(self) -> bool:
        return visible_to(AnonymousUser())

    @cached_property
    def _games(self) -> dict[str, Game]:
        games = Game.objects.filter(pk__in=self._ids["game"] | self._ids["chat"])
        return {game.pk: game for game in games.defer("move_texts", "conditional_moves")}

    @cached_property
    def _latest_lines(self) -> dict[str, dict[int, int]]:
        """By game and author."""
        lines = ChatLine.objects.filter(game__in=self._ids["chat"]).order_by()
        latest: dict[str, dict[int, int]] = defaultdict(dict)
        for game, author, line in lines.values_list("game", "author").annotate(Max("pk")):
            latest[game][author] = line
        return latest

    @cached_property
    def _read_marks(self) -> dict[tuple[str, int | None], int]:
        marks = ChatReadMark.objects.filter(game__in=self._ids["chat"]).values_list("game", "player", "up_to")
        return {(game, player): up_to for game, player, up_to in marks}

    @cached_property
    def _running(self) -> dict[int, list[tuple[str, int, bool]]]:
        players = [int(key) for key in self._ids["home"] | self._ids["waiting"]]
        rows, running = _turns().filter(Q(white__in=players) | Q(black__in=players)), defaultdict(list)
        for key, version, is_white_s, white, black in rows:
            running[white].append((key, version, is_white_s))
            running[black].append((key, version, not is_white_s))
        return running

    @cached_property
    def _news(self) -> dict[int, list[Any]]:
        """What else a player's home page shows.

        Their latest event stands for chat, challenges received, results and tournaments. Read marks only
        move forward, so their sum changes whenever one does.
        """
        players, news = [int(key) for key in self._ids["home"]], defaultdict(list)
        for player, *facts in _home_facts().filter(pk__in=players):
            news[player] = facts
        return news

    @cached_property
    def _watch(self) -> str:
        return _digest(list(lists.games_to_watch().values_list("pk", "ply")[: lists.MOST_TO_WATCH]))


@cache
def _turns() -> QuerySet[Any, Any]:
    games = Game.objects.running().annotate(is_white_s=WHITE_TO_MOVE).order_by("pk")
    return games.values_list("pk", "version", "is_white_s", "white", "black")


@cache
def _home_facts() -> QuerySet[Any, Any]:
    """A new challenge has a later time than any before, so the latest and the count tell any change."""
    made = Challenge.objects.filter(challenger=OuterRef("pk"), status=Challenge.Status.OPEN)
    return Player.objects.values_list(
        "pk",
        total_of(Event.objects.filter(player=OuterRef("pk")), "MAX", "pk", IntegerField()),
        total_of(ChatReadMark.objects.filter(player=OuterRef("pk")), "SUM", "up_to", IntegerField()),
        total_of(made, "MAX", "created_at", DateTimeField()),
        count_of(made),
    )


def _is_own(viewer: access.Viewer, player_id: str) -> bool:
    return viewer.is_authenticated and player_id == str(viewer.pk)


def _digest(*facts: object) -> str:
    """Keyed, because an event's id would tell how much else happens on the site."""
    return salted_hmac("page version", repr(facts), algorithm="sha256").hexdigest()[:12]
