from django.db import models

from games.club.players.models import Player


class Closing(models.Model):
    """An account that is closed already, and whose games and data are still being dealt with."""

    class Purpose(models.TextChoices):
        SUSPENSION = "suspension"
        DELETION = "deletion"  # by its owner
        ERASURE = "erasure"  # by an operator
        ELSEWHERE = "elsewhere"  # of a linked club's member, at that club

    player = models.OneToOneField(Player, models.PROTECT, primary_key=True, related_name="closing")
    purpose = models.CharField(max_length=10, choices=Purpose)
    due_at = models.DateTimeField(db_index=True)  # when the sweep takes over

    @property
    def erases(self) -> bool:
        return self.purpose != Closing.Purpose.SUSPENSION
