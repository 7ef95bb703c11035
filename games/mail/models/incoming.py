"""Received mail, and the records of when mail could not be received."""

from django.db import models

from games.mail.models.reply_token import ReplyToken
from games.play.models import Game
from games.players.models import Player


class Incoming(models.Model):
    """A mail that we have acknowledged, and therefore must act on."""

    fingerprint = models.CharField(max_length=64, unique=True)
    token = models.ForeignKey(
        ReplyToken, models.CASCADE, null=True, related_name="+"
    )  # null for mail to the plain address
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="incoming")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")
    sender = models.CharField(max_length=320)
    message_id = models.CharField(max_length=250, blank=True, db_default="", default="")
    plain = models.TextField()
    html = models.TextField()
    received_at = models.DateTimeField(db_index=True)
    process_at = models.DateTimeField(null=True)  # null once it is processed
    outcome = models.CharField(max_length=500, blank=True)

    class Meta:
        verbose_name_plural = "incoming mail"
        indexes = [
            models.Index(
                fields=["process_at"], name="replies_due", condition=models.Q(process_at__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return f"incoming mail {self.pk}"


class MailboxMark(models.Model):
    """How far an IMAP folder has been read."""

    mailbox = models.CharField(primary_key=True, max_length=300)
    uid_validity = models.BigIntegerField(default=0)
    last_uid = models.BigIntegerField(default=0)
    read_until = models.DateTimeField(null=True)  # everything that arrived before this is stored

    def __str__(self) -> str:
        return self.mailbox


class WayIn(models.Model):
    """When a process that replies must pass through was last seen working."""

    name = models.CharField(primary_key=True, max_length=20)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Interruption(models.Model):
    """A time in which replies could not come in, and so waited in their senders' queues."""

    start = models.DateTimeField()
    grace_until = models.DateTimeField(db_index=True)  # by when those senders have tried again

    def __str__(self) -> str:
        return f"interruption from {self.start}"
