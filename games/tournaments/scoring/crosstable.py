"""A tournament's table, worked out afresh from its games."""

from dataclasses import dataclass

from games.play.models import Game
from games.play.models.game import side_at
from games.players.models import Player
from games.rules.outcome import winner_of
from games.rules.side import Side
from games.tournaments.models import Tournament
from games.tournaments.scoring.standings import standings


@dataclass(frozen=True)
class Meeting:
    """One game, as one of its players sees it."""

    game: Game
    side: Side

    @property
    def opponent(self) -> Player:
        return self.game.player(self.side.other)

    @property
    def by_forfeit(self) -> bool:
        return self.game.status == Game.Status.ABORTED and not self.game.is_annulled

    @property
    def score(self) -> float | None:
        """A game that was aborted on time is not rated, but the point goes to the player who was waiting."""
        if self.game.is_active:
            return None
        if self.game.is_annulled:
            return 0.0
        winner = side_at(self.game.ply).other if self.by_forfeit else winner_of(self.game.result)
        return 0.5 if winner is None else float(winner is self.side)


@dataclass(frozen=True)
class Row:
    rank: int
    player: Player
    points: float
    sonneborn_berger: float
    withdrawn: bool
    meetings: list[Meeting]


def crosstable(tournament: Tournament, as_it_was: Game | None = None) -> list[Row]:
    """`as_it_was` stands in for the stored game of its id. A replaced entrant's games do not count."""
    entries = {entry.player: entry for entry in tournament.entries.select_related("player")}
    meetings: dict[Player, list[Meeting]] = {player: [] for player in entries}
    games = [
        as_it_was if as_it_was and as_it_was.pk == game.pk else game
        for game in tournament.games.select_related("white", "black").order_by("pk")
        if game.white in entries and game.black in entries
    ]
    for side in Side:
        for game in games:
            meetings[game.player(side)].append(Meeting(game, side))
    scores = [
        (player, each.opponent, each.score) for player in entries for each in meetings[player] if each.score
    ]
    withdrawn = {player for player, entry in entries.items() if entry.withdrawn}
    return [
        Row(
            each.rank, each.who, each.points, each.sonneborn_berger, each.who in withdrawn, meetings[each.who]
        )
        for each in standings(list(entries), scores, withdrawn)
    ]


def winners(tournament: Tournament, rows: list[Row]) -> list[Player]:
    is_over = tournament.status == Tournament.Status.FINISHED
    return [row.player for row in rows if is_over and row.rank == 1 and not row.withdrawn]
