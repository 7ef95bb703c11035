"""The steps are a ladder's record, and its rungs a cache that replaying them reproduces."""

from django.db import models
from django.urls import reverse

from games.club.players.models import Player
from games.play.models import Game
from games.rules import RULE_SETS


class Ladder(models.Model):
    """Its row is the lock for everything on it. It is made when it is first needed."""

    rules = models.CharField(primary_key=True, max_length=30)

    def __str__(self) -> str:
        return RULE_SETS[self.rules].name

    def get_absolute_url(self) -> str:
        return reverse("ladder", args=[self.rules])


class Rung(models.Model):
    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="rungs", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="rungs")
    rank = models.PositiveIntegerField()

    class Meta:
        ordering = ["rank"]
        # Ranks are not unique to the database, or those below a gap could not move up in one statement.
        indexes = [models.Index(fields=["ladder", "rank"], name="rungs_by_rank")]
        constraints = [models.UniqueConstraint(fields=["ladder", "player"], name="one_rank_for_a_player")]


class Match(models.Model):
    """Says who challenged whom in a ladder's game."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="matches", db_index=False)
    challenger = models.ForeignKey(Player, models.PROTECT, related_name="+")
    defender = models.ForeignKey(Player, models.PROTECT, related_name="+")
    # False until its end has moved the ranks. It is false again if the game is reopened.
    is_settled = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["ladder"], name="open_matches", condition=models.Q(is_settled=False))]


class Step(models.Model):
    """Something that changed the order. What a game did is read from the game, so it follows a ruling."""

    class Kind(models.TextChoices):
        JOIN = "join"
        LEAVE = "leave"
        GAME = "game"

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="steps")
    kind = models.CharField(max_length=5, choices=Kind)
    # Of a game: the challenger.
    player = models.ForeignKey(Player, models.PROTECT, related_name="ladder_steps")
    game = models.OneToOneField(Game, models.CASCADE, null=True, blank=True, related_name="+")
    at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
