from django.db import models

from games.play.models import Game


class Reminder(models.Model):
    """When the sweep is next to think of reminding the player on turn. Each running game has one."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField(null=True, db_index=True)
    reminded_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"reminder for game {self.pk}"
