from datetime import UTC, datetime, timedelta
from typing import Self

from django.db import models
from django.db.models import OuterRef, Q
from django.utils.translation import gettext as _

from games.club.players.models import Player, name_fields
from games.core.database.indexes import index_of_set
from games.core.ids import random_id
from games.play.models.progress import GameStatus, Progress
from games.play.models.terms import Terms
from games.rules.grid import Route
from games.rules.outcome import UNFINISHED
from games.rules.position import Position
from games.rules.side import Side

# The `reason` of a guest's game that was aborted after it had got under way.
GUEST_DISMISSED, GUEST_GONE = "guest_dismissed", "guest_gone"
# The `reason` of a game with a linked club that was aborted, at whatever move.
CLUB_AWAY, UNAVAILABLE = "club_away", "unavailable"

NEVER = datetime(9000, 1, 1, tzinfo=UTC)

# Public games between people from the set-up, in which both have moved.
IN_THE_YEARBOOK = Q(status="finished", private=False, has_program=False, ply__gte=2, start_position="")


class GameQuerySet(models.QuerySet["Game"]):
    def of(self, player: Player | int | OuterRef) -> Self:
        return self.filter(Q(white=player) | Q(black=player))

    def running(self) -> Self:
        return self.filter(status=Game.Status.ACTIVE)

    def with_players(self) -> Self:
        return self.select_related("white", "black")

    def with_names(self) -> Self:
        """With as much of the players as it takes to show them. Anything more costs a query."""
        return self.with_players().only(*game_with_names())

    def waiting_for(self, player: Player) -> Self:
        return self.filter(is_turn_of(player.pk))

    def judged_here(self) -> Self:
        """Without those whose running clock is kept by a linked club."""
        return self.exclude(WAITS_FOR_ANOTHER_CLUB)


# `Game.turn` for the database. A position ends with the side to move.
WHITE_TO_MOVE, BLACK_TO_MOVE = (Q(status="active", position__endswith=f" {side[0]}") for side in Side)
WAITS_FOR_ANOTHER_CLUB = Q(WHITE_TO_MOVE, linked_side="white") | Q(BLACK_TO_MOVE, linked_side="black")


def is_turn_of(player: int | OuterRef) -> Q:
    return Q(WHITE_TO_MOVE, white=player) | Q(BLACK_TO_MOVE, black=player)


def game_with_names(path: str = "") -> list[str]:
    """The arguments of `only` for a game and its players' names. A `path` such as `game__` leads to it."""
    return [path + name for name in (*(each.name for each in Game._meta.fields), *name_fields(*Side))]


class Game(Progress, Terms):
    Status = GameStatus

    class Origin(models.TextChoices):
        LADDER = "ladder"
        STANDING_OFFER = "standing_offer"

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    white = models.ForeignKey(Player, models.PROTECT, related_name="+")
    black = models.ForeignKey(Player, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    result = models.CharField(max_length=7, default=UNFINISHED)
    reason = models.CharField(max_length=30, blank=True)
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=0)  # grows with every change that the players can see
    tournament = models.CharField(max_length=12, blank=True)  # its id
    # Blank if it came from a challenge or a tournament.
    origin = models.CharField(max_length=20, choices=Origin, blank=True, default="", db_default="")
    # Blank for the usual set-up.
    start_position = models.CharField(max_length=120, blank=True, default="", db_default="")
    # The computer or a member's program plays. It is stored, since a deleted account no longer tells.
    has_program = models.BooleanField(default=False, db_default=False)
    ratings = models.JSONField(default=dict, blank=True)  # by side: at the start, or as this game left them

    # A cache of the moves: replaying them reproduces all of these.
    ply = models.PositiveIntegerField(default=0)
    move_texts = models.TextField(blank=True)  # parted by spaces
    move_seconds = models.TextField(blank=True, default="", db_default="")  # when each came, in Unix time
    position = models.CharField(max_length=120)
    last_route = models.JSONField(default=list)
    quiet_plies = models.PositiveSmallIntegerField(default=0)

    # By side. They are on this row so that a move finds them without another query.
    conditional_moves = models.JSONField(default=dict, blank=True)
    draw_offer = models.CharField(max_length=5, blank=True)  # the side that made it
    takeback_offer = models.CharField(max_length=5, blank=True)
    # By ply: the position that a takeback has undone there. See play/actions/staleness.py.
    undone_positions = models.JSONField(default=dict, db_default={}, blank=True)

    # What each side had, or will have, at the start of its turn.
    white_time = models.DurationField(default=timedelta)
    black_time = models.DurationField(default=timedelta)
    turn_started_at = models.DateTimeField()
    deadline = models.DateTimeField(null=True, blank=True)
    sweep_at = models.DateTimeField(null=True, blank=True)  # when the sweep next looks at the clock
    leave = models.JSONField(default=dict, db_default={}, blank=True)  # by side: the spans that were granted

    # Whether a ruling was ever asked or made, so that other games need no query to find none.
    went_to_arbiter = models.BooleanField(default=False, db_default=False)

    # Against a linked club: the side that is played there. Each club keeps its own player's clock.
    linked_side = models.CharField(max_length=5, blank=True, default="", db_default="")
    is_home = models.BooleanField(
        default=True, db_default=True
    )  # only its home's arbiters rule on the result
    # The last move was made here, and the other club has yet to confirm it.
    is_on_its_way = models.BooleanField(default=False, db_default=False)

    objects = GameQuerySet.as_manager()

    class Meta:
        indexes = [
            index_of_set("sweep_at", "game_sweep"),
            index_of_set("deadline", "game_deadline"),
            # It has the columns of its condition too, so that SQLite can count without reading a game.
            models.Index(
                fields=[
                    "status",
                    "start_position",
                    "rules",
                    "result",
                    "ended_at",
                    "ply",
                    "private",
                    "has_program",
                ],
                name="results",
                condition=IN_THE_YEARBOOK,
            ),
            models.Index(fields=["tournament"], name="game_tournament", condition=~models.Q(tournament="")),
            models.Index(
                fields=["-turn_started_at", "id"],
                name="watch",
                condition=models.Q(status="active", private=False),
            ),
            models.Index(
                fields=["-ended_at", "id"],
                name="archive",
                condition=models.Q(status="finished", private=False),
            ),
        ]
        constraints = [
            models.CheckConstraint(condition=~models.Q(white=models.F("black")), name="game_has_two_players")
        ]

    def __str__(self) -> str:
        return _("{white} vs {black}").format(white=self.white, black=self.black)

    @property
    def has_computer(self) -> bool:
        return self.white.is_computer or self.black.is_computer

    @property
    def guest(self) -> Player | None:
        return next((each for each in (self.white, self.black) if each.is_guest), None)

    @property
    def setup(self) -> str:
        """The position at the start."""
        return self.start_position or self.rule_set.setup

    @property
    def start(self) -> Position:
        return self.rule_set.parse_position(self.setup)

    @property
    def move_times(self) -> list[datetime]:
        return [datetime.fromtimestamp(int(seconds), UTC) for seconds in self.move_seconds.split()]

    @property
    def board(self) -> Position:
        return self.rule_set.parse_position(self.position)

    @property
    def move_list(self) -> list[str]:
        return self.move_texts.split()

    @property
    def route(self) -> Route:
        return tuple(self.last_route)

    @property
    def waits_for_another_club(self) -> bool:
        return self.turn == self.linked_side

    @property
    def can_be_aborted(self) -> bool:
        return self.is_active and self.ply < 2 and not (self.tournament or self.is_on_a_ladder)

    @property
    def is_on_a_ladder(self) -> bool:
        return self.origin == Game.Origin.LADDER

    def can_be_claimed_by(self, side: Side) -> bool:
        """Whether this side may claim the game, because the opponent's friendly clock has run out."""
        return self.deadline is not None and self.sweep_at is None and self.turn is side.other

    def time_left(self, side: Side) -> timedelta:
        left: timedelta = self.white_time if side is Side.WHITE else self.black_time
        return left

    def set_time_left(self, side: Side, left: timedelta) -> None:
        setattr(self, f"{side}_time", left)

    def leave_of(self, side: Side) -> list[tuple[datetime, datetime]]:
        spans = self.leave.get(side, [])
        return [(datetime.fromisoformat(start), datetime.fromisoformat(end)) for start, end in spans]

    def player(self, side: Side) -> Player:
        return self.white if side is Side.WHITE else self.black

    def side_of(self, player_id: int | None) -> Side | None:
        sides: dict[int | None, Side] = {self.white_id: Side.WHITE, self.black_id: Side.BLACK}
        return sides.get(player_id)


class PlayedMove(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    ply = models.PositiveIntegerField()  # the number of moves before this one
    text = models.CharField(max_length=10)
    position = models.CharField(max_length=120)  # after the move
    was_conditional = models.BooleanField(default=False)
    played_at = models.DateTimeField()
    time_gained = models.DurationField(null=True, blank=True)  # what it added to a bank

    class Meta:
        ordering = ["ply"]
        constraints = [models.UniqueConstraint(fields=["game", "ply"], name="one_move_for_a_ply")]

    def __str__(self) -> str:
        return self.text
