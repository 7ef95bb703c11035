"""A match's table, worked out afresh from its games."""

import re
from typing import NamedTuple

from games.club.identity import identity
from games.club.players.models import Player
from games.competitions.tournaments.access import entrants
from games.competitions.tournaments.scoring.crosstable import Meeting, tables_of
from games.competitions.tournaments.scoring.standings import points_as_text
from games.links.copies import players
from games.links.models import Document, Match
from games.play.ratings.lists import strongest_first


class Score(NamedTuple):
    ours: float
    theirs: float

    def __str__(self) -> str:
        return f"{points_as_text(self.ours)} – {points_as_text(self.theirs)}"


class Board(NamedTuple):
    number: int
    ours: Player
    theirs: Player
    score: Score
    meetings: list[Meeting]  # as our player sees them, with White first

    @property
    def game_ids(self) -> list[str]:
        return [each.game.pk for each in self.meetings]


class Teams(NamedTuple):
    ours: list[Player]
    theirs: list[Player]


def boards_of(match: Match) -> list[Board]:
    tournament = match.tournament
    visiting = set(tournament.games.filter(linked_side="white").values_list("white", flat=True))
    boards = []
    for table in tables_of(tournament):
        own, other = sorted(table.rows, key=lambda row: row.player.pk in visiting)
        boards.append(
            Board(table.number, own.player, other.player, Score(own.points, other.points), own.meetings)
        )
    return boards


def score_of(boards: list[Board]) -> Score:
    return Score(sum(each.score.ours for each in boards), sum(each.score.theirs for each in boards))


def score_line(match: Match, boards: list[Board]) -> str:
    """The same in every language. The other club's name must not become a link in an announcement."""
    theirs = " ".join(re.sub(r"[][.:@/]", " ", match.link.name).split())
    return f"{identity().name} {score_of(boards)} {theirs}"


def teams_of(match: Match, boards: list[Board]) -> Teams:
    """In the order of the boards, as they are or as they would be."""
    if boards:
        return Teams([each.ours for each in boards], [each.theirs for each in boards])
    return Teams(strongest_first(entrants(match.tournament), match.tournament.rules), _their_team(match))


def _their_team(match: Match) -> list[Player]:
    keys = (match.document.their_content or {}).get("team", [])
    known = match.link.documents.filter(kind=players.KIND, key__in=keys, theirs__isnull=False)
    by_key: dict[str, Document] = {each.key: each for each in known.select_related("player")}
    return [player for key in keys if key in by_key and (player := by_key[key].player)]
