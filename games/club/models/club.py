"""The site's one row of settings that an operator changes in the browser."""

from django.db import models
from django.utils.translation import gettext_lazy


class Club(models.Model):
    class Admission(models.TextChoices):
        OPEN = "open", gettext_lazy("Anybody may join")
        APPROVAL = "approval", gettext_lazy("Anybody may apply, and an operator decides")
        INVITATION = "invitation", gettext_lazy("Only people whom the club invites")

    name = models.CharField(max_length=60, default="Gala")
    welcome = models.TextField(blank=True)
    admission = models.CharField(max_length=10, choices=Admission, default=Admission.OPEN)
    members_only = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


def the_club() -> Club:
    """The defaults, until an operator has saved something."""
    return Club.objects.first() or Club(pk=1)
