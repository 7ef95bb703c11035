import base64
import secrets
from urllib.parse import urlsplit

from django.db import models
from django.utils import timezone

from games.players.ids import random_id
from games.players.models import Player, Token

MAX_URL_LENGTH = 500


def _secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


class Webhook(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=random_id, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="webhooks")
    # What made it. It ends with that token or grant. An earlier release noted only the app.
    made_on_page = models.BooleanField(default=False)
    token = models.ForeignKey(Token, models.CASCADE, null=True, blank=True, related_name="+")
    app = models.CharField(max_length=100, blank=True)  # the OAuth client's id
    grant = models.CharField(max_length=100, blank=True)  # the id of that app's authorization
    url = models.CharField(max_length=MAX_URL_LENGTH)
    secret = models.CharField(max_length=60, default=_secret)
    active = models.BooleanField(default=True)
    cursor = models.BigIntegerField()  # the last event that the receiver took
    failures = models.PositiveIntegerField(default=0)  # in a row
    failing_since = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"webhook to {self.host}"

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""


class Delivery(models.Model):
    """One attempt, for the log."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    event = models.CharField(max_length=20)
    type = models.CharField(max_length=30)
    succeeded = models.BooleanField()
    outcome = models.CharField(max_length=200)
    attempted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"event {self.event}: {self.outcome}"
