from collections.abc import Sequence
from dataclasses import dataclass

from django.db import models

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.play.models import Game
from games.play.record import replay_of
from games.rules import RULE_SETS
from games.rules.replay import Replay
from games.rules.side import Side


@dataclass(frozen=True)
class Mistake:
    """A review stores these as JSON, so a field is never renamed, and a new one needs a default."""

    ply: int  # the number of moves before it
    played: str
    better: str
    loss: float  # of the mover's chances
    reason: str  # see games/engine/review/reasons.py
    moves: int
    black_starts: bool = False  # in a game from a position
    subject: str = ""  # the piece or the square that the reason names
    line: Sequence[str] = ()  # from the position before the move. It shows the reason

    @property
    def side(self) -> Side:
        return Side.BLACK if (self.ply + self.black_starts) % 2 else Side.WHITE

    @property
    def number(self) -> int:
        return (self.ply + self.black_starts) // 2 + 1

    @property
    def numbered(self) -> str:
        """Such as "12… d7-d5"."""
        return f"{self.number}{'…' if self.side is Side.BLACK else '.'} {self.played}"


class Findings(models.Model):
    """The engine's verdict on a game that is over."""

    ply = models.PositiveIntegerField()  # the game's length when it was asked for
    asked_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True)  # null once it is done
    percent = models.PositiveSmallIntegerField(default=0)
    scores = models.JSONField(default=list)  # White's chances in each position
    findings = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def is_done(self) -> bool:
        return self.due_at is None

    @property
    def mistakes(self) -> list[Mistake]:
        return [Mistake(**each) for each in self.findings]


class Review(Findings):
    """Of a game on the site. Everybody who may see the game shares it."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    asked_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reviews_asked")

    class Meta:
        indexes = [index_of_set("due_at", "reviews_due")]

    def replay(self) -> Replay:
        return replay_of(self.game).until(self.ply)


class LineReview(Findings):
    """Of a game at one screen. It names nobody, and is found by its moves."""

    key = models.CharField(primary_key=True, max_length=64)  # a hash of the rules and the moves
    rules = models.CharField(max_length=30)
    moves = models.TextField()  # parted by spaces

    class Meta:
        indexes = [index_of_set("due_at", "line_reviews_due")]

    def replay(self) -> Replay:
        replay = Replay(RULE_SETS[self.rules], RULE_SETS[self.rules].start())
        for text in self.moves.split():
            replay.play(text)
        return replay
