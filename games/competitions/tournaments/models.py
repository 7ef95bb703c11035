from typing import ClassVar

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.core.ids import random_id
from games.play.models import Game, Terms
from games.play.models.game import GameQuerySet

MAX_IN_A_GROUP, MAX_IN_A_TEAM, MAX_PLAYERS = 16, 32, 256
USUAL_GROUP_SIZE = 4
USUAL_GAMES_AT_ONCE, MAX_GAMES_AT_ONCE = 2, 2 * MAX_IN_A_GROUP
MAX_NAME_LENGTH, MAX_DESCRIPTION_LENGTH = 60, 2000


class Tournament(Terms):
    kind: ClassVar[str] = "tournament"

    class Status(models.TextChoices):
        PROPOSED = "proposed", gettext_lazy("Proposed")  # a team match that the other club has yet to accept
        OPEN = "open", pgettext_lazy("tournament", "Open")
        RUNNING = "running", gettext_lazy("Running")
        FINISHED = "finished", gettext_lazy("Finished")
        CANCELLED = "cancelled", gettext_lazy("Cancelled")

    class Format(models.TextChoices):
        ROUND_ROBIN = "round_robin"  # one group
        GROUPS = "groups"  # the winner of each group goes on to the next stage
        SEASON = "season"  # of a league: one stage, whose groups are the divisions
        MATCH = "match"  # against a linked club: one stage, whose groups are the boards

    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    description = models.TextField(blank=True, default="", db_default="")
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="tournaments_held")
    format = models.CharField(
        max_length=12, choices=Format, default=Format.ROUND_ROBIN, db_default="round_robin"
    )
    group_size = models.PositiveSmallIntegerField(null=True, blank=True)  # the most in a group
    double = models.BooleanField(default=False)  # each pair plays two games, one with each colour
    games_at_once = models.PositiveSmallIntegerField(null=True, blank=True)  # null if all start together
    listed = models.BooleanField(default=False, db_default=False)
    admits_programs = models.BooleanField(default=False, db_default=False)
    league = models.ForeignKey(
        "leagues.League", models.PROTECT, null=True, blank=True, related_name="tournaments", db_index=False
    )
    season = models.PositiveIntegerField(default=0, db_default=0)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    stage = models.PositiveSmallIntegerField(default=0, db_default=0)  # the latest that has been drawn
    created_at = models.DateTimeField()
    starts_at = models.DateTimeField(null=True, blank=True)  # when it starts by itself
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    pair_at = models.DateTimeField(null=True, blank=True)  # set when a waiting pairing may be able to start

    class Meta:
        indexes = [
            models.Index(fields=["starts_at"], name="open_tournaments", condition=models.Q(status="open")),
            index_of_set("pair_at", "tournaments_to_pair"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["league", "season"], name="one_tournament_for_a_season")
        ]

    def __str__(self) -> str:
        return title(self.name, self.season)

    def get_absolute_url(self) -> str:
        return reverse("match" if self.is_match else "tournament", args=[self.pk])

    @property
    def is_open(self) -> bool:
        return self.status == Tournament.Status.OPEN

    @property
    def is_running(self) -> bool:
        return self.status == Tournament.Status.RUNNING

    @property
    def is_cancelled(self) -> bool:
        return self.status == Tournament.Status.CANCELLED

    @property
    def is_round_robin(self) -> bool:
        return self.format == Tournament.Format.ROUND_ROBIN

    @property
    def is_match(self) -> bool:
        return self.format == Tournament.Format.MATCH

    @property
    def has_stages(self) -> bool:
        return self.format == Tournament.Format.GROUPS

    @property
    def is_knock_out(self) -> bool:
        return self.has_stages and self.group_size == 2

    @property
    def max_players(self) -> int:
        if self.is_match:
            return MAX_IN_A_TEAM
        return MAX_IN_A_GROUP if self.is_round_robin else MAX_PLAYERS

    @property
    def games(self) -> GameQuerySet:
        # SQLite uses the partial index only if the query repeats its condition.
        return Game.objects.filter(tournament=self.pk).exclude(tournament="")

    @property
    def current_groups(self) -> "models.QuerySet[Group]":
        return self.groups.filter(stage=self.stage)

    @property
    def waiting_pairings(self) -> "models.QuerySet[Pairing]":
        return Pairing.objects.filter(group__tournament=self)

    @property
    def named_replacements(self) -> "models.QuerySet[Replacement]":
        return self.replacements.prefetch_related("player", "substitute", "arbiter")  # most have none


def title(name: str, season: int) -> str:
    return _("{league}, season {number}").format(league=name, number=season) if season else name


class Entry(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    # A deleted account keeps its line in the table, without its name.
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    withdrawn = models.BooleanField(default=False)
    # After a withdrawal, or after the tournament was called off: until their games have been dealt with.
    resign_at = models.DateTimeField(null=True, blank=True)
    # They came from the organiser's list and did not join by themselves, so they may never turn up.
    was_entered = models.BooleanField(default=False, db_default=False)
    seed = models.PositiveSmallIntegerField(default=0, db_default=0)  # 1 is the best; 0 if there are no seeds
    # A cache of the tables, for profiles: they have won a listed tournament or a league's season.
    has_title = models.BooleanField(default=False, db_default=False)

    class Meta:
        ordering = ["id"]
        indexes = [index_of_set("resign_at", "withdrawals_to_finish")]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_for_a_player")
        ]


class Group(models.Model):
    """One round robin. A group of one is a bye."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="groups", db_index=False)
    stage = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    entries = models.ManyToManyField(Entry, related_name="groups")
    games = models.ManyToManyField(Game, related_name="groups")
    start_at = models.DateTimeField(null=True, blank=True)  # null once its games have begun

    class Meta:
        ordering = ["stage", "number"]
        indexes = [index_of_set("start_at", "groups_due")]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "stage", "number"], name="one_group_for_a_number")
        ]


class Pairing(models.Model):
    """A game that is still to start. The rows are in the order in which their games should."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="pairings")
    white = models.ForeignKey(Player, models.PROTECT, related_name="+")
    black = models.ForeignKey(Player, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["id"]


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
