from typing import ClassVar

from django.db import models
from django.urls import reverse

from games.club.players.models import Player
from games.competitions.tournaments.models import MAX_NAME_LENGTH, MAX_PLAYERS, Tournament
from games.core.database.indexes import index_of_set
from games.core.ids import random_id
from games.play.models import Terms

USUAL_DIVISION_SIZE = 6
MAX_BREAK_DAYS = 365


class League(Terms):
    kind: ClassVar[str] = "league"
    max_players: ClassVar[int] = MAX_PLAYERS

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True)
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="leagues_held")
    division_size = models.PositiveSmallIntegerField()
    movers = models.PositiveSmallIntegerField()  # so many go up, and so many down, between two divisions
    double = models.BooleanField(default=False)
    games_at_once = models.PositiveSmallIntegerField(null=True, blank=True)  # null if all start together
    admits_programs = models.BooleanField(default=False)
    break_days = models.PositiveSmallIntegerField(null=True, blank=True)  # null if seasons start by hand
    next_season_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [index_of_set("next_season_at", "leagues_due")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])

    @property
    def seasons(self) -> models.QuerySet[Tournament]:
        """Oldest first."""
        return self.tournaments.order_by("season")


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="league_memberships")
    joined_at = models.DateTimeField()
    # The last season that had ended when they joined. Timing out of it does not drop them again.
    joined_after = models.PositiveIntegerField()
    was_entered = models.BooleanField(
        default=False, db_default=False
    )  # until their first season takes it over

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["league", "player"], name="one_membership_for_a_player")
        ]
