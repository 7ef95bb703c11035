"""The moves that have been played in a position, and how those games ended."""

from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet

from games.club.players.models import Player, name_fields
from games.club.visibility import require_visible_to
from games.learning.archive.book import Tally, book_moves
from games.learning.archive.models import MoveCount, Occurrence, Tier, position_key
from games.learning.fair_play import RunningGames
from games.play.access import Viewer
from games.play.models import Game
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side

GAMES_SHOWN = 5


class FirstPlayed(NamedTuple):
    player: Player
    game: Game
    at: datetime


@dataclass
class PlayedHere(Tally):
    first_played: FirstPlayed | None = None


class Findings(NamedTuple):
    moves: list[PlayedHere]  # the most played first
    games: list[Occurrence]  # the latest to have had the position
    book: list[Tally]  # from the computer's games against itself


def explore(viewer: Viewer, rules: RuleSet, position: Position, *, programs: bool = False) -> Findings:
    require_visible_to(viewer)
    key, tiers = position_key(rules.id, str(position)), [Tier.PEOPLE, *[Tier.PROGRAMS] * programs]
    return Findings(_moves(key, tiers, position), _latest_games(key, tiers), _book(viewer, rules, position))


def _moves(key: int, tiers: list[Tier], position: Position) -> list[PlayedHere]:
    counts = _counts(position.turn).filter(key=key, tier__in=tiers)
    moves: dict[str, PlayedHere] = {}
    for count in counts:
        first = FirstPlayed(count.first_game.player(position.turn), count.first_game, count.first_played_at)
        moves.setdefault(count.move, PlayedHere(count.move, first_played=first)).add(
            count.white, count.draws, count.black
        )
    return sorted(moves.values(), key=lambda each: (-each.games, each.move))


def _latest_games(key: int, tiers: list[Tier]) -> list[Occurrence]:
    """One query for each tier, so that each is a short walk along the index."""
    found = [each for tier in tiers for each in _occurrences().filter(key=key, tier=tier)[: 2 * GAMES_SHOWN]]
    latest = {each.game_id: each for each in sorted(found, key=lambda each: each.played_at, reverse=True)}
    return [each for each in latest.values() if each.game.status == Game.Status.FINISHED][:GAMES_SHOWN]


def _book(viewer: Viewer, rules: RuleSet, position: Position) -> list[Tally]:
    """It is the computer's advice, so fair play holds for it, in all but the first position."""
    moves = book_moves(rules, position)
    is_withheld = moves and position != rules.start() and RunningGames(viewer, rules).include(position)
    return [] if is_withheld else moves


# Every step on the analysis board asks these, so they are put together once, and read few columns.


@cache
def _counts(side: Side) -> QuerySet[MoveCount]:
    player = f"first_game__{side}"
    counts = MoveCount.objects.select_related(player).order_by("first_played_at")
    return counts.only("move", "white", "draws", "black", "first_played_at", *name_fields(player))


@cache
def _occurrences() -> QuerySet[Occurrence]:
    found = Occurrence.objects.select_related("game__white", "game__black").order_by("-played_at")
    game = ("game__status", "game__result", "game__ended_at", *name_fields("game__white", "game__black"))
    return found.only("move", "ply", "played_at", *game)
