from django.db import models

from games.play.models import Game
from games.players.models import Player


class MutedGame(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="muted_games")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="muted_once")]

    def __str__(self) -> str:
        return f"{self.player} muted {self.game_id}"


class NeverInvite(models.Model):
    """An address whose owner wants no invitations. Only its hash is kept."""

    digest = models.CharField(primary_key=True, max_length=64)

    def __str__(self) -> str:
        return self.digest
