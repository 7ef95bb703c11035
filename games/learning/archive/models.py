"""An index of the positions of games that are over. All of it can be made again from their moves."""

import hashlib

from django.db import models

from games.core.database.indexes import index_of_set
from games.play.models import Game


class Tier(models.IntegerChoices):
    PEOPLE = 0
    PROGRAMS = 1  # a program played one side, or both
    UNCOUNTED = 2  # private, aborted or annulled. Only its own players can search it


def position_key(rules: str, position: str) -> int:
    """The same however the position was reached. It is stored, so it must never change."""
    return int.from_bytes(
        hashlib.blake2b(f"{rules} {position}".encode(), digest_size=8).digest(), signed=True
    )


class IndexedGame(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField(null=True)  # null while the index agrees with the game
    counted_as = models.CharField(max_length=7, blank=True, db_default="")  # the result that is in the counts

    class Meta:
        indexes = [index_of_set("due_at", "index_due")]


class Occurrence(models.Model):
    """The first time that a game had this move in this position. Its last position has no move."""

    key = models.BigIntegerField()
    tier = models.PositiveSmallIntegerField(choices=Tier)
    move = models.CharField(max_length=10, blank=True)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    ply = models.PositiveIntegerField()
    played_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["key", "tier", "played_at"], name="occurrences_of_position")]


class MoveCount(models.Model):
    """The sums of a move's occurrences, so that a lookup reads no more rows as the archive grows."""

    key = models.BigIntegerField()
    tier = models.PositiveSmallIntegerField(choices=Tier)
    move = models.CharField(max_length=10)
    white = models.IntegerField()
    draws = models.IntegerField()
    black = models.IntegerField()
    # Counted games are never deleted, so this needs neither an index nor a constraint.
    first_game = models.ForeignKey(
        Game, models.DO_NOTHING, related_name="+", db_index=False, db_constraint=False
    )
    first_played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "tier", "move"], name="one_count_for_a_move")]
