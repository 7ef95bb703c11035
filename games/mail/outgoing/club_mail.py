"""Feeds the club's invitations and announcements into the outbox, a few at a time.

Thousands at once would stand before every later mail, and would look like a fault to the health check.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from games.club.models import Announcement, Invitation
from games.core.sweeps import locked
from games.mail.models import OutgoingMail
from games.mail.outgoing.outbox import post_all
from games.players.models import Player

KINDS = (OutgoingMail.Kind.INVITATION, OutgoingMail.Kind.ANNOUNCEMENT)
AT_A_TIME = 25  # for each sweep, and so 300 a minute


def queue_some(now: datetime) -> None:
    announcements = Announcement.objects.filter(mailed_up_to__isnull=False)
    invitations = Invitation.objects.filter(mail_at__isnull=False)
    if not (announcements.exists() or invitations.exists()):
        return
    with transaction.atomic():
        room = max(0, AT_A_TIME - OutgoingMail.objects.filter(kind__in=KINDS, due_at__lte=now).count())
        mails = _of_announcement(announcements, room, now) if room else []
        post_all(mails + _of_invitations(invitations, room - len(mails), now))


def _of_announcement(announcements: QuerySet[Announcement], room: int, now: datetime) -> list[OutgoingMail]:
    announcement = locked(announcements).order_by("pk").first()
    if announcement is None:
        return []
    readers = Player.objects.filter(
        pk__gt=announcement.mailed_up_to,
        kind=Player.Kind.PERSON,
        is_active=True,
        emailaddress__verified=True,
        announcement_mail=True,
        date_joined__lte=announcement.created_at,
    )
    ids = list(readers.order_by("pk").values_list("pk", flat=True).distinct()[:room])
    announcement.mailed_up_to = ids[-1] if len(ids) == room else None
    announcement.save(update_fields=["mailed_up_to"])
    details = {"announcement": announcement.pk}
    return [
        OutgoingMail(kind=OutgoingMail.Kind.ANNOUNCEMENT, player_id=each, details=details, due_at=now)
        for each in ids
    ]


def _of_invitations(invitations: QuerySet[Invitation], room: int, now: datetime) -> list[OutgoingMail]:
    some = list(locked(invitations).order_by("mail_at", "pk")[:room])
    Invitation.objects.filter(pk__in=[each.pk for each in some]).update(mail_at=None)
    return [
        OutgoingMail(
            kind=OutgoingMail.Kind.INVITATION,
            address=each.email,
            details={"invitation": each.pk, "language": each.language},
            due_at=now,
        )
        for each in some
    ]
