from django.db import models

from games.players.models import Player

MAX_REPORT_LENGTH = 2000


class Report(models.Model):
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports_made")
    # Deleting the account must not be a way to get rid of a report.
    accused = models.ForeignKey(Player, models.PROTECT, related_name="+")
    text = models.TextField()
    chat = models.TextField(blank=True)  # the latest between the two, as it stood then
    handled = models.BooleanField(default=False)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.reporter} about {self.accused}"
