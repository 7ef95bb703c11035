"""One-click unsubscribing (RFC 8058). The link is signed, so that it outlives the mail."""

from dataclasses import dataclass
from typing import Any, cast

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games.club.models import Invitation
from games.core.refusal import Refusal
from games.learning import coach
from games.learning.models import CoachSettings
from games.mail.models import OutgoingMail
from games.mail.outgoing import policy
from games.mail.outgoing.content import Link
from games.matchmaking import lobby_alerts
from games.matchmaking.models import LobbyAlert
from games.notifications.preferences import set_preferences
from games.play.models import Challenge
from games.players.models import Player


@dataclass(frozen=True)
class AnnouncementReader:
    player: Player


Subscriber = Player | CoachSettings | LobbyAlert | Challenge | Invitation | AnnouncementReader

_MODELS: dict[str, type[Any]] = {
    "p": Player,
    "a": Player,
    "c": CoachSettings,
    "l": LobbyAlert,
    "i": Challenge,
    "m": Invitation,
}


def link_for(mail: OutgoingMail) -> Link | None:
    if mail.kind == OutgoingMail.Kind.ACCOUNT:
        return None
    if mail.kind == OutgoingMail.Kind.CHALLENGE and mail.challenge and mail.challenge.email:
        return Link(_("Never invite me again"), _path(f"i{mail.challenge_id}"))
    if mail.kind == OutgoingMail.Kind.INVITATION:
        return Link(_("Never invite me again"), _path(f"m{mail.details['invitation']}"))
    if mail.kind == OutgoingMail.Kind.ANNOUNCEMENT:
        return Link(_("Stop announcements by mail"), _path(f"a{mail.player_id}"))
    if mail.kind == OutgoingMail.Kind.LOBBY:
        return Link(_("Stop news of the lobby"), _path(f"l{mail.player_id}"))
    if mail.kind == OutgoingMail.Kind.COACH or "exercise" in mail.details:
        return Link(_("Stop the coach's mail"), _path(f"c{mail.player_id}"))
    return Link(_("Unsubscribe"), _path(f"p{mail.player_id}")) if mail.player_id else None


def subscriber(key: str) -> Subscriber:
    """What the link ends: a player's mail or one kind of it, or the invitations to an address."""
    name, _unused, signature = key.partition("-")
    is_signed = constant_time_compare(signature, _signature(name))
    if is_signed and (found := _MODELS[name[0]]._default_manager.filter(pk=name[1:]).first()):
        return AnnouncementReader(found) if name[0] == "a" else cast(Subscriber, found)
    raise Refusal("not_found", _("This link is incomplete, or its account is gone."))


def unsubscribe(who: Subscriber) -> None:
    if isinstance(who, Player):
        set_preferences(who, {"mail_mode": Player.MailMode.NONE})
    elif isinstance(who, CoachSettings):
        coach.set_coach(who.player, False, [], timezone.now())
    elif isinstance(who, LobbyAlert):
        lobby_alerts.set_alerts(who.player, False, timezone.now())
    elif isinstance(who, AnnouncementReader):
        set_preferences(who.player, {"announcement_mail": False})
    else:
        policy.never_invite(who.email)
        Invitation.objects.unanswered().filter(email=who.email).update(is_declined=True, mail_at=None)


def _path(name: str) -> str:
    return reverse("unsubscribe", args=[f"{name}-{_signature(name)}"])


def _signature(name: str) -> str:
    """The link's signature. Like a random id, it must not end in something that reads as a move in a mail."""
    return salted_hmac("unsubscribe", name, algorithm="sha256").hexdigest()[:13] + "z"
