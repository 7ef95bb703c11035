"""What a player wants from the coach, and what the coach still owes them."""

from django.db import models

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.play.models import Game


class CoachSettings(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    after_games = models.BooleanField(default=False)
    daily_puzzles = models.JSONField(default=list)  # the ids of rule sets
    next_puzzles_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [index_of_set("next_puzzles_at", "daily_puzzles_due")]


class AwaitedReview(models.Model):
    """A game of which a player is to be told the turning point, as soon as its review is done."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    due_at = models.DateTimeField(db_index=True)


class ReturningMistake(models.Model):
    """A player's own mistake, which comes back to them as a puzzle."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="returning_mistakes")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    ply = models.PositiveIntegerField()
    returns_at = models.DateTimeField()  # from when it is listed
    due_at = models.DateTimeField(null=True)  # of its mail; null once that is settled
    mailed_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [index_of_set("due_at", "mistakes_due")]
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "ply"], name="a_mistake_returns_once")
        ]
