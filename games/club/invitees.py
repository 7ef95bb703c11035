"""What becomes of an invitation when its reader joins or leaves, by whichever way."""

from typing import Any

from allauth.account.models import EmailAddress
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.club.models import FormerInvitee, Invitation
from games.players.models import Player


def is_invited(address: str) -> bool:
    return Invitation.objects.usable(timezone.now()).filter(email=address.lower()).exists()


def note_joining(instance: EmailAddress, raw: bool, **signal: Any) -> None:
    """Whoever has shown that an invited address is theirs has joined, also without following the link."""
    if instance.verified and not raw:
        waiting = Invitation.objects.filter(email=instance.email.lower(), player=None)
        waiting.update(player=instance.user_id, mail_at=None)


def invitations_of(player: Player) -> QuerySet[Invitation]:
    return Invitation.objects.filter(Q(player=player) | Q(email=player.email.lower()))


def forget(invitations: QuerySet[Invitation]) -> None:
    """Deletes the invitations, and keeps only enough to tell that their addresses were invited once."""
    former = [FormerInvitee(digest=digest_of(each.email)) for each in invitations]
    FormerInvitee.objects.bulk_create(former, ignore_conflicts=True)
    invitations.delete()


def digest_of(address: str) -> str:
    return salted_hmac("former invitee", address, algorithm="sha256").hexdigest()
