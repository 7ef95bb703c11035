from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.core.ids import random_id
from games.play.models import Game, Terms
from games.players.models import Player

MAX_PLAYERS = 16
MAX_NAME_LENGTH = 60


class Tournament(Terms):
    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("tournament", "Open")
        RUNNING = "running", gettext_lazy("Running")
        FINISHED = "finished", gettext_lazy("Finished")
        CANCELLED = "cancelled", gettext_lazy("Cancelled")

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="tournaments_held")
    double = models.BooleanField(default=False)  # each pair plays two games, one with each colour
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == Tournament.Status.OPEN

    @property
    def games(self) -> models.QuerySet[Game]:
        return Game.objects.filter(tournament=self.pk)

    @property
    def named_replacements(self) -> "models.QuerySet[Replacement]":
        return self.replacements.select_related("player", "substitute", "arbiter")


class Entry(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    # A deleted account keeps its line in the table, without its name.
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_for_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.tournament}"


class Replacement(models.Model):
    """An arbiter's ruling that gave an entrant's place to somebody else."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="replacements")
    player = models.ForeignKey(Player, models.PROTECT, related_name="+")
    substitute = models.ForeignKey(Player, models.PROTECT, related_name="+")
    arbiter = models.ForeignKey(Player, models.PROTECT, related_name="+")
    reason = models.TextField(blank=True)  # blank once either of the two has deleted their account
    made_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return _("{arbiter} replaced {player} with {substitute}.").format(
            arbiter=self.arbiter, player=self.player, substitute=self.substitute
        )
