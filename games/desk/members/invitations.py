"""The club's invitations: how each stands, sending one again, and withdrawing it."""

from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.db import models, transaction
from django.db.models import Case, Max, Q, QuerySet, Value, When
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from games.club import invitees
from games.club.models import Invitation
from games.club.models.invitation import GOOD_FOR
from games.club.players.directory import name_holds
from games.club.players.models import with_names_of
from games.core.refusal import Refusal
from games.core.sweeps import first_or_not_found, locked
from games.core.wakeups import wake
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing.policy import refusing_invitations

RESEND_AFTER, REMIND_AFTER = timedelta(hours=1), timedelta(days=3)

_NOT_DELIVERED = (OutgoingMail.Status.BOUNCED, OutgoingMail.Status.FAILED, OutgoingMail.Status.DROPPED)


class State(models.TextChoices):
    QUEUED = "queued", pgettext_lazy("invitation", "On its way")
    SENT = "sent", pgettext_lazy("invitation", "Sent")
    UNDELIVERED = "undelivered", pgettext_lazy("invitation", "Did not arrive")
    DECLINED = "declined", pgettext_lazy("invitation", "Wants no invitations")
    EXPIRED = "expired", pgettext_lazy("invitation", "Expired")
    JOINED = "joined", pgettext_lazy("invitation", "Joined")


def with_states(now: datetime, words: str = "") -> QuerySet[Any]:
    """Every invitation with its `state`, by address."""
    is_queued = Q(mail_at__isnull=False) | _last_mail_is(OutgoingMail.Status.WAITING)
    state = Case(
        When(player__isnull=False, then=Value(State.JOINED)),
        When(is_declined=True, then=Value(State.DECLINED)),
        When(invited_at__lte=now - GOOD_FOR, then=Value(State.EXPIRED)),
        When(is_queued, then=Value(State.QUEUED)),
        When(_last_mail_is(*_NOT_DELIVERED), then=Value(State.UNDELIVERED)),
        default=Value(State.SENT),
    )
    found = Invitation.objects.all()
    if words := words.strip():
        found = found.filter(name_holds(words) | Q(email__icontains=words))
    return with_names_of(found, "player").annotate(state=state).order_by("email")


def count_undelivered(now: datetime) -> int:
    """Most sites have no such mail, which is quicker to find out."""
    if not OutgoingMail.objects.filter(kind=OutgoingMail.Kind.INVITATION, status__in=_NOT_DELIVERED).exists():
        return 0
    return with_states(now).filter(state=State.UNDELIVERED).count()


@transaction.atomic
def resend(invitation_id: int, now: datetime) -> Invitation:
    """The link stays the same, and its time begins anew."""
    invitation = _unused(invitation_id)
    if invitation.is_declined or refusing_invitations([invitation.email]):
        raise Refusal("not_allowed", _("Has asked never to be invited, or mail to this address came back."))
    if invitation.invited_at > now - RESEND_AFTER:
        raise Refusal("limit_reached", _("An invitation can be sent once an hour."))
    _mail_again(Invitation.objects.filter(pk=invitation.pk), now)
    return invitation


def owed_a_reminder(now: datetime) -> QuerySet[Invitation]:
    """Those that arrived a while ago, as far as we know, and have had no answer."""
    waiting = Invitation.objects.unanswered().filter(invited_at__lte=now - REMIND_AFTER, mail_at=None)
    return waiting.exclude(_last_mail_is(OutgoingMail.Status.WAITING, *_NOT_DELIVERED))


def remind_all(now: datetime) -> int:
    return _mail_again(owed_a_reminder(now), now)


@transaction.atomic
def withdraw(invitation_id: int) -> Invitation:
    """Ends the link, and erases the name, the address and the record of its mail."""
    invitation = _unused(invitation_id)
    OutgoingMail.objects.filter(kind=OutgoingMail.Kind.INVITATION, address=invitation.email).delete()
    invitees.forget(Invitation.objects.filter(pk=invitation.pk))
    return invitation


@cache
def _last_mail_is(*statuses: str) -> Q:
    """One subquery for all invitations. With one for each, SQLite reads the whole outbox every time."""
    mails = OutgoingMail.objects.filter(kind=OutgoingMail.Kind.INVITATION)
    latest = mails.values("address").annotate(last=Max("pk")).values("last")
    return Q(email__in=OutgoingMail.objects.filter(pk__in=latest, status__in=statuses).values("address"))


def _unused(invitation_id: int) -> Invitation:
    invitation = first_or_not_found(
        locked(Invitation.objects.filter(pk=invitation_id)), _("That invitation has been withdrawn.")
    )
    if invitation.player_id:
        raise Refusal("not_allowed", _("This invitation has been used."))
    return invitation


def _mail_again(invitations: QuerySet[Invitation], now: datetime) -> int:
    count = invitations.update(invited_at=now, mail_at=now)
    wake("games.messaging.mail.tasks.queue_club_mail")
    return count
