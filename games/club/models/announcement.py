"""What the club tells all of its members."""

from django.db import models
from django.urls import reverse

from games.club.players.models import Player
from games.core.database.indexes import index_of_set

MAX_TITLE, MAX_TEXT = 100, 4000


class Announcement(models.Model):
    title = models.CharField(max_length=MAX_TITLE)
    text = models.TextField()
    # The id of a tournament or a league. Such an announcement is only mailed, and has no title or text.
    competition = models.CharField(max_length=12, blank=True, default="", db_default="")
    author = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="announcements")
    by_mail = models.BooleanField(default=False)
    created_at = models.DateTimeField()
    # While it is being mailed: the id of the last player whose mail is in the outbox.
    mailed_up_to = models.BigIntegerField(null=True, blank=True)

    class Meta:
        indexes = [index_of_set("mailed_up_to", "announcements_to_mail")]

    def get_absolute_url(self) -> str:
        return f"{reverse('announcements')}#announcement-{self.pk}"


class ReadMark(models.Model):
    """A player has taken an announcement off their home page."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="announcement_marks", db_index=False)
    announcement = models.ForeignKey(Announcement, models.CASCADE, related_name="read_marks")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "announcement"], name="announcement_read_once")
        ]
