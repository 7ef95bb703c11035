"""Whether and when a mail may go out, by its reader's choices. Being online is never a reason."""

import hashlib
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from games.mail.models import NeverInvite, OutgoingMail
from games.mail.outgoing.outbox import post
from games.notifications.reminders import times
from games.play import lists
from games.play.models import Event, Game
from games.players.models import Player

INVITATIONS_A_DAY_TO_ONE_ADDRESS = 3

OF_A_KIND_A_DAY = 10

_STOPPED = gettext_noop("Mail to this address is stopped, because it kept coming back.")
_ALWAYS_SENT = (OutgoingMail.Kind.ACCOUNT, OutgoingMail.Kind.TEST)


def keeps_back(mail: OutgoingMail, now: datetime) -> bool:
    """If so, the mail has been dropped, gathered for the digest or given a later time."""
    if mail.kind in _ALWAYS_SENT:
        return False
    if objection := _objection(mail, now):
        mail.settle(OutgoingMail.Status.DROPPED, objection)
        return True
    player = mail.player
    # A last reminder was timed around the quiet hours already, and cannot wait for a digest.
    if player is None or mail.is_answer or mail.details.get("is_last"):
        return False
    deadline = mail.game.deadline if mail.game else None
    if mail.kind == OutgoingMail.Kind.DIGEST:
        # The later one takes over this one's age, or a mailbox that is always full would never be given up.
        later = player.outgoing_mails.filter(kind=mail.kind, pk__gt=mail.pk, attempts__gt=0)
        if later.update(created_at=mail.created_at):
            mail.settle(OutgoingMail.Status.DROPPED, gettext_noop("A later digest took its place."))
            return True
    elif player.mail_mode == Player.MailMode.DIGEST and not _is_urgent(mail, player, now):
        # The digest is posted first: a crash in between then repeats a step, and loses none.
        post_digest(player, now)
        mail.settle(OutgoingMail.Status.GATHERED)
        return True
    if (release := quiet_hours(player).release(now, deadline)) > now:
        OutgoingMail.objects.filter(pk=mail.pk).update(
            due_at=release, attempts=0, remark=gettext_noop("Held for your quiet hours.")
        )
        return True
    if mail.kind == OutgoingMail.Kind.DIGEST:
        keep_digests_coming(player, now)
    return False


def why_unwanted(player: Player, game_id: str | None) -> str:
    """Blank unless the player gets no mail about this game at all."""
    if player.has_dead_address:
        return _STOPPED
    if player.mail_mode == Player.MailMode.NONE:
        return gettext_noop("You chose to get no mail about games.")
    if game_id and player.muted_games.filter(game=game_id).exists():
        return gettext_noop("You muted this game.")
    return ""


def comes_at_once(player: Player, game_id: str, now: datetime) -> bool:
    """Whether news of this game is mailed as it happens."""
    is_instant = player.mail_mode == Player.MailMode.INSTANT
    return is_instant and not quiet_hours(player).around(now) and not why_unwanted(player, game_id)


def post_digest(player: Player, now: datetime) -> None:
    if not player.outgoing_mails.filter(
        kind=OutgoingMail.Kind.DIGEST, status=OutgoingMail.Status.WAITING, attempts=0
    ).exists():
        post(OutgoingMail(kind=OutgoingMail.Kind.DIGEST, player=player), next_digest(player, now))


def keep_digests_coming(player: Player, now: datetime) -> None:
    """One comes every day on which a game waits, whether or not anything is new."""
    if player.mail_mode == Player.MailMode.DIGEST and games_for_digest(player).exists():
        post_digest(player, now)


def release_urgent_turns(player: Player, now: datetime) -> None:
    """Takes turn mails out of a digest that has been put off until it would come too late."""
    gathered = player.outgoing_mails.filter(kind=OutgoingMail.Kind.TURN, status=OutgoingMail.Status.GATHERED)
    waiting = gathered.filter(game__in=games_for_digest(player)).select_related("game")
    urgent = [
        each.pk
        for each in waiting
        if each.game and each.details["ply"] == each.game.ply and _is_urgent(each, player, now)
    ]
    gathered.filter(pk__in=urgent).update(status=OutgoingMail.Status.WAITING, due_at=now, settled_at=None)


def games_for_digest(player: Player) -> QuerySet[Game]:
    return lists.games_of(player, lists.MY_TURN).exclude(pk__in=player.muted_games.values("game"))


def quiet_hours(player: Player) -> times.QuietHours:
    return times.QuietHours(player.zone, player.quiet_from, player.quiet_until)


def next_digest(player: Player, now: datetime) -> datetime:
    return times.next_at_hour(quiet_hours(player).first_free_hour(player.digest_hour), player.zone, now)


def never_invite(address: str) -> None:
    NeverInvite.objects.get_or_create(digest=_digest(address))


def _objection(mail: OutgoingMail, now: datetime) -> str:
    player = mail.player
    if player and mail.address == player.dead_address:
        return _STOPPED
    if mail.is_answer:
        return ""
    if mail.kind == OutgoingMail.Kind.CHALLENGE and mail.challenge and mail.challenge.email:
        if NeverInvite.objects.filter(digest=_digest(mail.address)).exists():
            return gettext_noop("This address takes no invitations.")
        recent = OutgoingMail.objects.filter(
            address=mail.address, kind=mail.kind, created_at__gt=now - timedelta(days=1)
        )
        if player is None and recent.filter(pk__lt=mail.pk).count() >= INVITATIONS_A_DAY_TO_ONE_ADDRESS:
            return gettext_noop("This address has had enough invitations for one day.")
    if player and _sent_today(mail, now) >= OF_A_KIND_A_DAY:
        return gettext_noop("You have had enough of these for one day.")
    return why_unwanted(player, mail.game_id) if player else ""


def _sent_today(mail: OutgoingMail, now: datetime) -> int:
    """Of the kinds that another player can cause at will."""
    alike = OutgoingMail.objects.filter(
        player=mail.player, kind=mail.kind, status=OutgoingMail.Status.SENT, settled_at__gt=now - times.DAY
    )
    if mail.kind == OutgoingMail.Kind.CHALLENGE and mail.challenge:
        return alike.filter(challenge__challenger=mail.challenge.challenger_id).count()
    return alike.filter(game=mail.game).count() if mail.kind == OutgoingMail.Kind.CHAT else 0


def _is_urgent(mail: OutgoingMail, player: Player, now: datetime) -> bool:
    """Too urgent for a digest: a vacation is being spent, or a turn could be over before the digest came."""
    deadline = mail.game.deadline if mail.game and mail.kind == OutgoingMail.Kind.TURN else None
    concerns_clocks = mail.details.get("event") in (Event.Type.TOURNAMENT_STARTED, Event.Type.TIME_RAN_OUT)
    return (
        mail.kind == OutgoingMail.Kind.VACATION
        or concerns_clocks
        or bool(deadline and deadline < next_digest(player, now) + times.HOUR)
    )


def _digest(address: str) -> str:
    return hashlib.sha256(address.lower().encode()).hexdigest()
