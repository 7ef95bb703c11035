"""The club's invitations to become a member."""

from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse

from games.club.players import usernames
from games.club.players.models import MAX_REAL_NAME, Player
from games.core.database.indexes import index_of_set
from games.core.ids import random_id

GOOD_FOR = timedelta(days=90)


def _link_key() -> str:
    return random_id(26)


class InvitationQuerySet(models.QuerySet["Invitation"]):
    def unanswered(self) -> "InvitationQuerySet":
        return self.filter(player=None, is_declined=False)

    def usable(self, now: datetime) -> "InvitationQuerySet":
        return self.unanswered().filter(invited_at__gt=now - GOOD_FOR)


class Invitation(models.Model):
    """One for each address, however often it is imported or mailed."""

    email = models.EmailField(unique=True)  # canonical
    real_name = models.CharField(max_length=MAX_REAL_NAME, blank=True)
    username = models.CharField(max_length=usernames.MAX_LENGTH, blank=True)  # a proposal
    language = models.CharField(max_length=10)
    key = models.CharField(max_length=26, unique=True, default=_link_key)  # the secret in its link
    invited_at = models.DateTimeField()  # the latest time
    mail_at = models.DateTimeField(null=True, blank=True)  # set until its mail is in the outbox
    is_declined = models.BooleanField(default=False)
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="club_invitations")

    objects = InvitationQuerySet.as_manager()

    class Meta:
        indexes = [index_of_set("mail_at", "invitations_to_mail")]

    def get_absolute_url(self) -> str:
        return reverse("join_club", args=[self.key])


class FormerInvitee(models.Model):
    """Somebody whose invitation was withdrawn, or who has left. An old list must not invite them again.

    Only a keyed hash of the address is kept.
    """

    digest = models.CharField(primary_key=True, max_length=64)
