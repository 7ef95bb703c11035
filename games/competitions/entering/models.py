from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from games.club.models import Invitation
from games.club.players.models import MAX_REAL_NAME, Player
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.core.database.indexes import index_of_set
from games.core.ids import random_id

Competition = Tournament | League


def _link_key() -> str:
    return random_id(26)


class InviteeQuerySet(models.QuerySet["Invitee"]):
    def of(self, competition: Competition) -> "InviteeQuerySet":
        return self.filter(**{competition.kind: competition})

    def meaning(self, player: Player) -> "InviteeQuerySet":
        return self.filter(Q(player=player) | Q(player=None, email=player.email.lower() or None))

    def seen_without_the_desk(self, organiser: Player) -> "InviteeQuerySet":
        """An address is shown to whoever gave it, and otherwise only with an operator's rights."""
        return self.filter(Q(email="") | Q(inviter=organiser))

    def unanswered(self) -> "InviteeQuerySet":
        return self.filter(status=Invitee.Status.INVITED)


class Invitee(models.Model):
    """Somebody on an organiser's list. Whether they play is up to the entry or the membership."""

    class Status(models.TextChoices):
        INVITED = "invited", pgettext_lazy("invitee", "No answer yet")
        APPLIED = "applied", pgettext_lazy("invitee", "Waits for the club's approval")
        ENTERED = "entered", pgettext_lazy("invitee", "Entered")
        DECLINED = "declined", pgettext_lazy("invitee", "Declined")  # or has left
        WITHDRAWN = "withdrawn", pgettext_lazy("invitee", "Invitation withdrawn")

    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="invitees")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="invitees")
    inviter = models.ForeignKey(Player, models.CASCADE, related_name="invitees")
    # Of somebody who was invited by address, it is null until they accept: the address may be a member's.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="competition_invitations")
    email = models.EmailField(blank=True, db_index=True)
    name = models.CharField(max_length=MAX_REAL_NAME, blank=True)  # as the organiser's list gave it
    language = models.CharField(max_length=10, blank=True)
    by_the_club = models.BooleanField(default=False)  # an operator made it, with an operator's rights
    # The club's invitation, if it was made only for such lists. It goes when none of them needs it.
    club_invitation = models.ForeignKey(Invitation, models.SET_NULL, null=True, related_name="invitees")
    key = models.CharField(max_length=26, unique=True, default=_link_key)  # the secret in its link
    status = models.CharField(max_length=10, choices=Status, default=Status.INVITED)
    created_at = models.DateTimeField()
    told_at = models.DateTimeField()  # the latest time
    times_told = models.PositiveSmallIntegerField(default=0)
    mail_at = models.DateTimeField(null=True)  # for a stranger: set until the mail is in the outbox

    objects = InviteeQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        indexes = [
            index_of_set("mail_at", "invitees_to_mail"),
            models.Index(fields=["told_at"], name="invitees_who_applied", condition=Q(status="applied")),
        ]

    def __str__(self) -> str:
        """As the organiser named them."""
        return self.email or str(self.player)

    def get_absolute_url(self) -> str:
        return reverse("entry", args=[self.key])

    @property
    def competition(self) -> Competition:
        found = self.tournament or self.league
        assert found
        return found

    @property
    def is_unanswered(self) -> bool:
        return self.status == Invitee.Status.INVITED
