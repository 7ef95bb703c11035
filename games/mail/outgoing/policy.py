"""Whether and when a letter may go out, by its reader's choices. Being online is never a reason."""

import hashlib
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from games.mail.models import Letter, NeverInvite
from games.mail.outgoing.outbox import post
from games.notifications.reminders import times
from games.play import lists
from games.play.models import Event, Game
from games.players.models import Player

INVITATIONS_A_DAY_TO_ONE_ADDRESS = 3

OF_A_KIND_A_DAY = 10

_STOPPED = gettext_noop("Mail to this address is stopped, because it kept coming back.")
_ALWAYS_SENT = (Letter.Kind.ACCOUNT, Letter.Kind.TEST)


def keeps_back(letter: Letter, now: datetime) -> bool:
    """If so, the letter has been dropped, gathered for the digest or given a later time."""
    if letter.kind in _ALWAYS_SENT:
        return False
    if objection := _objection(letter, now):
        letter.settle(Letter.Status.DROPPED, objection)
        return True
    player = letter.player
    # A last reminder was timed around the quiet hours already, and cannot wait for a digest.
    if player is None or letter.is_answer or letter.details.get("is_last"):
        return False
    deadline = letter.game.deadline if letter.game else None
    if letter.kind == Letter.Kind.DIGEST:
        # The later one takes over this one's age, or a mailbox that is always full would never be given up.
        later = player.letters.filter(kind=letter.kind, pk__gt=letter.pk, attempts__gt=0)
        if later.update(created_at=letter.created_at):
            letter.settle(Letter.Status.DROPPED, gettext_noop("A later digest took its place."))
            return True
    elif player.mail_mode == Player.MailMode.DIGEST and not _is_urgent(letter, player, now):
        # The digest is posted first: a crash in between then repeats a step, and loses none.
        post_digest(player, now)
        letter.settle(Letter.Status.GATHERED)
        return True
    if (release := quiet_hours(player).release(now, deadline)) > now:
        Letter.objects.filter(pk=letter.pk).update(
            due_at=release, attempts=0, remark=gettext_noop("Held for your quiet hours.")
        )
        return True
    if letter.kind == Letter.Kind.DIGEST:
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
    if not player.letters.filter(kind=Letter.Kind.DIGEST, status=Letter.Status.WAITING, attempts=0).exists():
        post(Letter(kind=Letter.Kind.DIGEST, player=player), next_digest(player, now))


def keep_digests_coming(player: Player, now: datetime) -> None:
    """One comes every day on which a game waits, whether or not anything is new."""
    if player.mail_mode == Player.MailMode.DIGEST and games_for_digest(player).exists():
        post_digest(player, now)


def release_urgent_turns(player: Player, now: datetime) -> None:
    """Takes turn letters out of a digest that has been put off until it would come too late."""
    gathered = player.letters.filter(kind=Letter.Kind.TURN, status=Letter.Status.GATHERED)
    waiting = gathered.filter(game__in=games_for_digest(player)).select_related("game")
    urgent = [
        each.pk
        for each in waiting
        if each.game and each.details["ply"] == each.game.ply and _is_urgent(each, player, now)
    ]
    gathered.filter(pk__in=urgent).update(status=Letter.Status.WAITING, due_at=now, settled_at=None)


def games_for_digest(player: Player) -> QuerySet[Game]:
    return lists.games_of(player, lists.MY_TURN).exclude(pk__in=player.muted_games.values("game"))


def quiet_hours(player: Player) -> times.QuietHours:
    return times.QuietHours(player.zone, player.quiet_from, player.quiet_until)


def next_digest(player: Player, now: datetime) -> datetime:
    return times.next_at_hour(quiet_hours(player).first_free_hour(player.digest_hour), player.zone, now)


def never_invite(address: str) -> None:
    NeverInvite.objects.get_or_create(digest=_digest(address))


def _objection(letter: Letter, now: datetime) -> str:
    player = letter.player
    if player and letter.address == player.dead_address:
        return _STOPPED
    if letter.is_answer:
        return ""
    if letter.kind == Letter.Kind.CHALLENGE and letter.challenge and letter.challenge.email:
        if NeverInvite.objects.filter(digest=_digest(letter.address)).exists():
            return gettext_noop("This address takes no invitations.")
        recent = Letter.objects.filter(
            address=letter.address, kind=letter.kind, created_at__gt=now - timedelta(days=1)
        )
        if player is None and recent.filter(pk__lt=letter.pk).count() >= INVITATIONS_A_DAY_TO_ONE_ADDRESS:
            return gettext_noop("This address has had enough invitations for one day.")
    if player and _sent_today(letter, now) >= OF_A_KIND_A_DAY:
        return gettext_noop("You have had enough of these for one day.")
    return why_unwanted(player, letter.game_id) if player else ""


def _sent_today(letter: Letter, now: datetime) -> int:
    """Of the kinds that another player can cause at will."""
    alike = Letter.objects.filter(
        player=letter.player, kind=letter.kind, status=Letter.Status.SENT, settled_at__gt=now - times.DAY
    )
    if letter.kind == Letter.Kind.CHALLENGE and letter.challenge:
        return alike.filter(challenge__challenger=letter.challenge.challenger_id).count()
    return alike.filter(game=letter.game).count() if letter.kind == Letter.Kind.CHAT else 0


def _is_urgent(letter: Letter, player: Player, now: datetime) -> bool:
    """Too urgent for a digest: a vacation is being spent, or a turn could be over before the digest came."""
    deadline = letter.game.deadline if letter.game and letter.kind == Letter.Kind.TURN else None
    concerns_clocks = letter.details.get("event") in (Event.Type.TOURNAMENT_STARTED, Event.Type.TIME_RAN_OUT)
    return (
        letter.kind == Letter.Kind.VACATION
        or concerns_clocks
        or bool(deadline and deadline < next_digest(player, now) + times.HOUR)
    )


def _digest(address: str) -> str:
    return hashlib.sha256(address.lower().encode()).hexdigest()
