from django.db import models

from games.club.players.models import Player
from games.core.database.indexes import index_of_set
from games.play.models import Terms

MAX_GAMES = 10


class StandingOffer(Terms):
    """Keeps its player in so many games of its rules."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="standing_offers", db_index=False)
    games = models.PositiveSmallIntegerField()
    set_at = models.DateTimeField()  # a timeout after this pauses it
    due_at = models.DateTimeField(null=True, blank=True)  # when it next looks for a game; null while paused

    class Meta:
        ordering = ["rules"]
        indexes = [index_of_set("due_at", "offers_due")]
        constraints = [models.UniqueConstraint(fields=["player", "rules"], name="one_offer_for_a_rule_set")]

    @property
    def is_paused(self) -> bool:
        return self.due_at is None


class LobbyAlert(models.Model):
    """A wish to be told of new posts in the lobby. The row outlasts the wish, to keep `quiet_until`."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    is_on = models.BooleanField(default=True)
    new_from = models.DateTimeField()  # posts before this have been looked at
    quiet_until = models.DateTimeField(db_index=True)
