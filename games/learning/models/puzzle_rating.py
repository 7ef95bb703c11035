from datetime import datetime, timedelta

from django.db import models

from games.learning.models.puzzle import Puzzle
from games.players.models import Player
from games.ratings import glicko2
from games.ratings.models import PERIOD

FIRST_RATING = 900  # low, since nearly everybody is new to these games


class PuzzleRating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_ratings", db_index=False)
    rules = models.CharField(max_length=30)
    value = models.FloatField(default=FIRST_RATING)
    deviation = models.FloatField(default=glicko2.NEWCOMER.deviation)
    volatility = models.FloatField(default=glicko2.NEWCOMER.volatility)
    tried = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    rated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "rules"], name="one_puzzle_rating_a_game")]

    def __str__(self) -> str:
        return str(self.rounded)

    @property
    def rounded(self) -> int:
        return round(self.value)

    def strength_at(self, now: datetime) -> glicko2.Strength:
        idle = max(now - (self.rated_at or now), timedelta())
        return glicko2.after_idle_periods(
            glicko2.Strength(self.value, self.deviation, self.volatility), idle / PERIOD
        )


class PuzzleResult(models.Model):
    """How a player's first try at a puzzle ended."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_results", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="results")
    solved = models.BooleanField()
    rating_change = models.SmallIntegerField()
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="a_puzzle_is_rated_once")]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle_id}"
