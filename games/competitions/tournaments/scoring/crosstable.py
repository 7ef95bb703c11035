"""A tournament's tables, worked out afresh from its games."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from games.club.players.models import NAME_FIELDS, Player, named_player
from games.competitions.tournaments.models import Entry, Group, Tournament
from games.competitions.tournaments.scoring.standings import standings
from games.play.models.progress import SCORED_FIELDS, GameStatus, Progress, ScoredGame
from games.rules.outcome import winner_of
from games.rules.side import Side

_NAMES = [f"player__{name}" for name in ("id", *NAME_FIELDS)]
_SEATS = Group.entries.through.objects.order_by("group__stage", "group__number", "entry__seed", "entry")
_SEAT_COLUMNS = ("group", "group__stage", "group__number", "entry__seed", "entry__withdrawn")
_seats = _SEATS.values_list(*_SEAT_COLUMNS, *(f"entry__{name}" for name in _NAMES))
_games = Group.games.through.objects.values_list(
    "group", "game", *(f"game__{name}" for name in SCORED_FIELDS)
)


class Meeting(NamedTuple):
    """One game, as one of its players sees it."""

    game: Progress
    side: Side
    player: Player
    opponent: Player
    score: float | None  # None while it runs
    by_forfeit: bool

    @property
    def is_void(self) -> bool:
        """It was annulled, or called off with its tournament."""
        return self.game.status == GameStatus.ABORTED and not self.by_forfeit


class Row(NamedTuple):
    rank: int
    player: Player  # with no more than it takes to show them
    points: float
    sonneborn_berger: float
    withdrawn: bool
    meetings: list[Meeting]
    seed: int
    next_opponents: list[Player]  # of the games that have yet to start

    @property
    def running(self) -> list[Meeting]:
        return [each for each in self.meetings if each.game.is_active]


class Table(NamedTuple):
    stage: int
    number: int
    rows: list[Row]

    @property
    def players(self) -> list[Player]:
        return [row.player for row in self.rows]

    def row_of(self, player: Player) -> Row:
        return self.rows[self.players.index(player)]


class _Seat(NamedTuple):
    player: Player
    seed: int
    withdrawn: bool


def tables_of(
    tournament: Tournament,
    *,
    stage: int | None = None,
    of: Player | None = None,
    numbers: Collection[int] | None = None,
    as_it_was: Progress | None = None,
) -> list[Table]:
    """All, or only those of a stage, of a player or with some numbers.

    `as_it_was` stands in for the stored game of its id.
    """
    if not tournament.stage:
        return []
    wanted = {"group__stage": stage, "group__entries__player": of, "group__number__in": numbers}
    seats = _seats_in(tournament, {name: value for name, value in wanted.items() if value is not None})
    games: dict[int, list[Progress]] = defaultdict(list)
    for group, *columns in sorted(_games.filter(group__in=[group for group, *_place in seats])):
        game = ScoredGame(*columns)
        games[group].append(as_it_was if as_it_was and as_it_was.pk == game.pk else game)
    tables = [Table(stage, number, _rows(own, games[group])) for (group, stage, number), own in seats.items()]
    if tournament.games_at_once and tournament.is_running:
        _add_next_opponents(tournament, tables)
    return tables


def group_numbers(tournament: Tournament, stage: int) -> dict[int, int]:
    """For each player of a stage, by id: the number of their group."""
    seats = Entry.objects.filter(groups__tournament=tournament, groups__stage=stage).order_by()
    return dict(seats.values_list("player", "groups__number"))


def latest_table_of(tournament: Tournament, player: Player) -> Table | None:
    return next(reversed(tables_of(tournament, of=player)), None)


def overall(tournament: Tournament, tables: list[Table]) -> list[Row]:
    """Everybody once: by the stage that they reached, or by their division, and then by their place there."""
    if not tables:
        entries = tournament.entries.values_list("withdrawn", "seed", *_NAMES)
        return [Row(1, named_player(name), 0.0, 0.0, gone, [], seed, []) for gone, seed, *name in entries]
    totals: dict[int, Row] = {}
    place, has_stages = {}, tournament.has_stages
    for table in tables:
        for row in table.rows:
            key = row.player.id
            totals[key] = _added(totals[key], row) if key in totals else row
            place[key] = (-table.stage if has_stages else table.number, row.withdrawn, row.rank)
    places = sorted(place.values())
    return [
        totals[key]._replace(rank=1 + bisect_left(places, place[key]))
        for key in sorted(place, key=place.__getitem__)
    ]


def winners(tournament: Tournament, tables: list[Table]) -> list[Player]:
    """The tables must include those of the last stage. A team match is won by a club, and by no player."""
    if tournament.status != Tournament.Status.FINISHED or tournament.is_match:
        return []
    return [row.player for row in overall(tournament, tables) if row.rank == 1 and not row.withdrawn]


def _seats_in(tournament: Tournament, wanted: dict[str, Any]) -> dict[tuple[int, int, int], dict[int, _Seat]]:
    """By each group's id, stage and number, and then by the player's id."""
    seats: dict[tuple[int, int, int], dict[int, _Seat]] = defaultdict(dict)
    for group, stage, number, seed, withdrawn, *name in _seats.filter(group__tournament=tournament, **wanted):
        seats[group, stage, number][name[0]] = _Seat(named_player(name), seed, withdrawn)
    earlier = [(stage, own) for (_group, stage, _number), own in seats.items() if stage < tournament.stage]
    if gone := {key for _stage, own in earlier for key, seat in own.items() if seat.withdrawn}:
        # A withdrawal leaves the stages that the player had won as they were.
        reached = tournament.entries.filter(player__in=gone).order_by("groups__stage")
        last_stage = dict(reached.values_list("player", "groups__stage"))
        for stage, own in earlier:
            for key in gone.intersection(own):
                own[key] = own[key]._replace(withdrawn=last_stage.get(key) == stage)
    return seats


def _rows(seats: dict[int, _Seat], games: list[Progress]) -> list[Row]:
    """A replaced entrant's games do not count. Where there are seeds, no two players share a rank."""
    as_white: dict[int, list[Meeting]] = {key: [] for key in seats}
    as_black: dict[int, list[Meeting]] = {key: [] for key in seats}
    scores = []
    for game in games:
        if (white := game.white_id) in seats and (black := game.black_id) in seats:
            one, other = _meetings(game, seats[white].player, seats[black].player)
            as_white[white].append(one)
            as_black[black].append(other)
            scores += [(white, black, one.score or 0.0), (black, white, other.score or 0.0)]
    gone, rows = [key for key, seat in seats.items() if seat.withdrawn], []
    for place, (rank, key, points, tie_break) in enumerate(standings(list(seats), scores, gone), 1):
        player, seed, withdrawn = seats[key]
        meetings = as_white[key] + as_black[key]
        rows.append(Row(place if seed else rank, player, points, tie_break, withdrawn, meetings, seed, []))
    return rows


def _meetings(game: Progress, white: Player, black: Player) -> Iterable[Meeting]:
    """A game that was aborted on time is not rated, but the point goes to the player who was waiting."""
    is_aborted = game.status == GameStatus.ABORTED
    by_forfeit = is_aborted and bool(game.timed_out)
    scores: tuple[float | None, float | None]
    if game.is_active:
        scores = None, None
    elif is_aborted and not by_forfeit:
        scores = 0.0, 0.0
    else:
        winner = game.side_at(game.ply).other if by_forfeit else winner_of(game.result)
        scores = (0.5, 0.5) if winner is None else (1.0, 0.0) if winner is Side.WHITE else (0.0, 1.0)
    return (
        Meeting(game, Side.WHITE, white, black, scores[0], by_forfeit),
        Meeting(game, Side.BLACK, black, white, scores[1], by_forfeit),
    )


def _added(earlier: Row, later: Row) -> Row:
    return later._replace(
        points=earlier.points + later.points,
        sonneborn_berger=earlier.sonneborn_berger + later.sonneborn_berger,
        meetings=earlier.meetings + later.meetings,
    )


def _add_next_opponents(tournament: Tournament, tables: list[Table]) -> None:
    current = [table for table in tables if table.stage == tournament.stage]
    rows = {row.player.pk: row for table in current for row in table.rows}
    for white, black in tournament.waiting_pairings.filter(white__in=rows).values_list("white", "black"):
        if black in rows:
            rows[white].next_opponents.append(rows[black].player)
            rows[black].next_opponents.append(rows[white].player)
