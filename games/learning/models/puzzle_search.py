from django.db import models

from games.play.models import Game


class PuzzleSearch(models.Model):
    """A finished game that has yet to be searched for puzzles."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    due_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"search of {self.pk}"
