from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from games.club.players.models import Player
from games.play.ratings import glicko2
from games.rules import RULE_SETS
from games.rules.rule_set import RuleSet

PERIOD = timedelta(weeks=1)
PROVISIONAL_ABOVE = 110  # deviation


class StoredStrength(models.Model):
    """A Glicko-2 strength, as the ratings of games and of puzzles keep it."""

    value = models.FloatField(default=glicko2.NEWCOMER.rating)
    deviation = models.FloatField(default=glicko2.NEWCOMER.deviation)
    volatility = models.FloatField(default=glicko2.NEWCOMER.volatility)
    rated_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def rounded(self) -> int:
        return round(self.value)

    def strength_at(self, now: datetime) -> glicko2.Strength:
        idle = max(now - (self.rated_at or now), timedelta())
        return glicko2.after_idle_periods(
            glicko2.Strength(self.value, self.deviation, self.volatility), idle / PERIOD
        )

    def set_strength(self, strength: glicko2.Strength, now: datetime) -> None:
        self.value, self.deviation, self.volatility = strength.rating, strength.deviation, strength.volatility
        self.rated_at = now


class Rating(StoredStrength):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    rules = models.CharField(max_length=30)
    games = models.PositiveIntegerField(default=0)
    # 1 if it is provisional, and otherwise 0. It is a column so that the leaderboard can have an index.
    tier = models.GeneratedField(
        expression=models.Case(models.When(deviation__gt=PROVISIONAL_ABOVE, then=1), default=0),
        output_field=models.IntegerField(),
        db_persist=True,
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "rules"], name="one_rating_for_a_rule_set")]
        indexes = [models.Index(fields=["rules", "tier", "-value", "id"], name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.rounded}{'?' * self.provisional}"

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_ABOVE


class RatingChange(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="rating_changes")
    rules = models.CharField(max_length=30)
    game = models.CharField(max_length=12)  # its id: ratings know nothing else of games
    before = models.FloatField()
    after = models.FloatField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="a_game_is_rated_once")]
        indexes = [models.Index(fields=["rules", "-after", "at"], name="highest_ratings")]  # for the yearbook

    @property
    def rounded(self) -> int:
        return round(self.after)


class RatedResult(models.Model):
    """What a game gave to the ratings. Replaying these in the order of their ids reproduces every rating.

    Unlike a player's history, it outlives an account, since the opponents' ratings depend on it.
    """

    game = models.CharField(max_length=12, unique=True)  # its id
    rules = models.CharField(max_length=30)
    white = models.ForeignKey(Player, models.PROTECT, related_name="+")
    black = models.ForeignKey(Player, models.PROTECT, related_name="+")
    score = models.FloatField(null=True)  # White's. An annulled game has none, but keeps its place
    at = models.DateTimeField()


class Recomputation(models.Model):
    """A rule set whose ratings have yet to follow a result that was changed."""

    rules = models.CharField(primary_key=True, max_length=30)
    stamp = models.CharField(max_length=12)  # new with each change, which makes older work stale
    due_at = models.DateTimeField(db_index=True)
