"""How far a game has got, and how it ended. A few of its columns tell that."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.db import models

from games.core.links import path_of
from games.rules.side import Side

# The `reason` of a game whose result an arbiter has set, and of one that an arbiter has annulled.
RULED, ANNULLED = "ruling", "annulled"

# All that a table or a ladder needs of a game.
SCORED_FIELDS = ("white", "black", "status", "result", "reason", "ply", "start_position")


class GameStatus(models.TextChoices):
    ACTIVE = "active"
    FINISHED = "finished"
    ABORTED = "aborted"


class Progress:
    """What a `Game` and a `ScoredGame` have in common."""

    __slots__ = ()

    if TYPE_CHECKING:
        pk: Any
        white_id: Any
        black_id: Any
        status: Any
        result: Any
        reason: Any
        ply: Any
        start_position: Any

    def get_absolute_url(self) -> str:
        return path_of("game", self.pk)

    @property
    def is_active(self) -> bool:
        return bool(self.status == GameStatus.ACTIVE)

    @property
    def is_annulled(self) -> bool:
        return bool(self.reason == ANNULLED)

    @property
    def black_starts(self) -> bool:
        return bool(self.start_position.endswith(" b"))

    @property
    def turn(self) -> Side | None:
        return self.side_at(self.ply) if self.is_active else None

    @property
    def timed_out(self) -> int | None:
        """The id of the player whose time ended the game, whatever its result."""
        if not self.reason.startswith("timeout"):
            return None
        player: int = self.white_id if self.side_at(self.ply) is Side.WHITE else self.black_id
        return player

    def side_at(self, ply: int) -> Side:
        """Whose turn it is after so many moves."""
        return Side.BLACK if (ply + self.black_starts) % 2 else Side.WHITE


@dataclass(slots=True)
class ScoredGame(Progress):
    """A game's id and its `SCORED_FIELDS`. A season has hundreds, and a model is far slower to make."""

    pk: str
    white_id: int
    black_id: int
    status: str
    result: str
    reason: str
    ply: int
    start_position: str
