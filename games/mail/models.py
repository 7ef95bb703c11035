from django.db import models
from django.utils import timezone

from games.play.models import Challenge, Game
from games.players.ids import random_id
from games.players.models import Player


def _message_key() -> str:
    return random_id(24)


class Letter(models.Model):
    """A mail that is owed, or was. It is worded when it is sent, so that it never shows an old board."""

    class Kind(models.TextChoices):
        ACCOUNT = "account"
        CHALLENGE = "challenge"
        DECLINED = "declined"
        STARTED = "started"
        TURN = "turn"
        RESULT = "result"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        DROPPED = "dropped"
        FAILED = "failed"

    kind = models.CharField(max_length=20)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="letters")
    address = models.EmailField(blank=True)  # until it is sent, blank means the player's current one
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="+")
    challenge = models.ForeignKey(Challenge, models.CASCADE, null=True, blank=True, related_name="+")
    details = models.JSONField(default=dict)
    key = models.CharField(max_length=24, unique=True, default=_message_key)  # of the Message-ID
    subject = models.CharField(max_length=200, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    remark = models.CharField(max_length=300, blank=True)  # why it is late, or was not sent
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, blank=True)  # null once it is settled
    settled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], name="letters_due", condition=models.Q(due_at__isnull=False))
        ]

    def __str__(self) -> str:
        return f"{self.kind} letter {self.pk}"
