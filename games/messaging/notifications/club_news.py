"""What is going on in the club, for the home page, the API and the weekly mail. Nothing of it is stored.

A member is told only what they could find on the site's other pages, and nothing of those whom they block.
"""

from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from games.club.players.directory import confirmed_people, without_blocked
from games.club.players.models import Block, Player
from games.competitions.entering import lists as entering
from games.competitions.leagues.access import between_seasons
from games.competitions.tournaments.access import listed_with_room
from games.competitions.tournaments.models import Entry, Tournament
from games.core.links import path_of
from games.play import lists
from games.play.models import Challenge, Game
from games.rules import RULE_SETS

NEWS_FOR = timedelta(days=30)
MOST_OF_A_KIND = 3
UNDER_WAY = 4  # plies
LIVELIEST = 12  # the game to watch is the longest of so many with the latest moves

_GAME = ("pk", "rules", "white__username", "black__username", "result", "ply", "ended_at")


class Kind(StrEnum):
    TITLE = "title"
    RESULT = "result"
    NEW_MEMBER = "new_member"
    OPEN_COMPETITION = "open_competition"
    OPEN_CHALLENGE = "open_challenge"
    GAME_TO_WATCH = "game_to_watch"


class Item(NamedTuple):
    kind: Kind
    text: str
    path: str
    at: datetime | None = None  # None for what is going on now

    def get_absolute_url(self) -> str:
        return self.path


def news_for(reader: Player, since: datetime, has: Mapping[str, bool] | None = None) -> list[Item]:
    """What has happened since then, the latest first, and then what is going on.

    `has` saves a query, if the caller has read the reader's `seldom_used_parts` with something else.
    """
    news = _News(reader, since, has or _seldom_used_parts().get(pk=reader.pk))
    happened = sorted([*news.titles(), *news.results(), *news.members()], key=lambda each: each.at or since)
    latest = {each.text: each for each in happened}  # two games of one pair may have ended alike
    return [
        *(each for each in reversed(happened) if latest[each.text] is each),
        *news.open_to_the_reader(),
        *news.game_to_watch(),
    ]


class _News:
    def __init__(self, reader: Player, since: datetime, has: Mapping[str, bool]) -> None:
        self._reader, self._since, self._has = reader, since, has

    def titles(self) -> Iterator[Item]:
        if not self._has["title"]:
            return
        won = Entry.objects.filter(
            has_title=True, tournament__ended_at__gt=self._since, player__is_active=True
        )
        won = self._unblocked(won, "player").select_related("player", "tournament")
        for entry in won.order_by("-tournament__ended_at", "pk")[:MOST_OF_A_KIND]:
            tournament = entry.tournament
            text = _("{player} has won “{name}”.").format(player=entry.player, name=tournament)
            yield Item(Kind.TITLE, text, tournament.get_absolute_url(), tournament.ended_at)

    def results(self) -> Iterator[Item]:
        games = self._unblocked(_results().filter(ended_at__gt=self._since), "white", "black")
        for key, rules, white, black, result, _ply, ended_at in games[:MOST_OF_A_KIND]:
            first, second = (black, white) if result == "0-1" else (white, black)
            words = (
                _("{winner} beat {loser} at {game}.")
                if result in ("1-0", "0-1")
                else _("{white} and {black} drew a game of {game}.")
            )
            text = words.format(
                winner=first, loser=second, white=white, black=black, game=RULE_SETS[rules].name
            )
            yield Item(Kind.RESULT, text, path_of("game", key), ended_at)

    def members(self) -> Iterator[Item]:
        for name, joined_at in self._unblocked(_newest_members(), "pk")[:MOST_OF_A_KIND]:
            if joined_at > self._since and name != self._reader.username:
                text = _("{player} has joined the club.").format(player=name)
                yield Item(Kind.NEW_MEMBER, text, path_of("profile", name), joined_at)

    def open_to_the_reader(self) -> Iterator[Item]:
        found: list[Any] = []
        for kind, rows in _open_competitions().items():
            if self._has[kind]:
                found += self._unblocked(entering.without(rows, self._reader), "organiser")[:MOST_OF_A_KIND]
        for each in found[:MOST_OF_A_KIND]:
            text = _("“{name}” is open for entries.").format(name=each)
            yield Item(Kind.OPEN_COMPETITION, text, each.get_absolute_url())
        posts = self._unblocked(_posts().exclude(challenger=self._reader), "challenger")
        for name, rules in posts[:1] if self._has["post"] else ():
            text = _("{player} is looking for a game of {game}.").format(
                player=name, game=RULE_SETS[rules].name
            )
            yield Item(Kind.OPEN_CHALLENGE, text, reverse("lobby"))

    def game_to_watch(self) -> Iterator[Item]:
        others = _running().exclude(white=self._reader.pk).exclude(black=self._reader.pk)
        if games := list(self._unblocked(others, "white", "black")[:LIVELIEST]):
            key, rules, white, black, _result, ply, _ended_at = max(games, key=lambda game: game[5])
            words = _("Worth watching: {white} against {black} at {game}, move {number}.")
            text = words.format(white=white, black=black, game=RULE_SETS[rules].name, number=ply // 2 + 1)
            yield Item(Kind.GAME_TO_WATCH, text, path_of("game", key))

    def _unblocked(self, rows: QuerySet[Any, Any], *columns: str) -> QuerySet[Any, Any]:
        return without_blocked(rows, self._reader, *columns) if self._has["block"] else rows


def seldom_used_parts() -> dict[str, Exists]:
    """Columns for a query of players, which tell whether there is any row of each kind."""
    kinds = {
        "block": Block.objects.filter(Q(blocker=OuterRef("pk")) | Q(blocked=OuterRef("pk"))),
        "title": Entry.objects.filter(has_title=True),
        "open_tournament": Tournament.objects.filter(status=Tournament.Status.OPEN, listed=True),
        "open_league": between_seasons(),
        "post": Challenge.objects.filter(status=Challenge.Status.OPEN, listed=True),
    }
    return {name: Exists(rows) for name, rows in kinds.items()}


# The home page asks these each time, so each is put together only once.


@cache
def _seldom_used_parts() -> QuerySet[Any, Any]:
    return Player.objects.values(**seldom_used_parts())


@cache
def _open_competitions() -> dict[str, QuerySet[Any]]:
    """A league takes members all year, so it is news only between two seasons."""
    return {
        "open_tournament": listed_with_room().only("name", "season", "format"),
        "open_league": between_seasons().only("name"),
    }


@cache
def _posts() -> QuerySet[Any, Any]:
    """Those of members that anybody may accept."""
    posts = lists.open_challenges().filter(listed=True, min_rating=None, max_rating=None)
    return posts.filter(challenger__kind=Player.Kind.PERSON).values_list("challenger__username", "rules")


@cache
def _results() -> QuerySet[Any, Any]:
    games = Game.objects.filter(status=Game.Status.FINISHED, private=False, ply__gte=2)
    return _between_people(games).order_by("-ended_at", "id")


@cache
def _running() -> QuerySet[Any, Any]:
    return _between_people(lists.games_to_watch().filter(ply__gte=UNDER_WAY))


def _between_people(games: QuerySet[Game]) -> QuerySet[Any, Any]:
    """Without programs, guests, and accounts that are suspended or deleted."""
    people = (Player.Kind.PERSON, Player.Kind.LINKED)
    games = games.filter(
        white__kind__in=people, black__kind__in=people, white__is_active=True, black__is_active=True
    )
    return games.values_list(*_GAME)


@cache
def _newest_members() -> QuerySet[Any, Any]:
    """Anybody can sign up under any name, so that is no news until the address is confirmed."""
    return confirmed_people().order_by("-pk").values_list("username", "date_joined")
