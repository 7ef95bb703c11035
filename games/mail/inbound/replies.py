"""Acts on the stored mail: checks who wrote it, then hands it to the game or the challenge that it names."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.mail import bounces, reply_addresses
from games.mail.defusing import defuse
from games.mail.inbound import challenge_replies, game_replies
from games.mail.inbound.answering import answer
from games.mail.models import Incoming, Letter, ReplyToken
from games.play.background import work_through
from games.players.accounts import may_answer_for, may_write_as
from games.players.languages import speaking


def process_due(now: datetime) -> None:
    work_through(Incoming.objects.select_related("token", "player"), "process_at", now, _process)


def _process(mail: Incoming) -> None:
    with speaking((mail.player and mail.player.language) or (mail.token.language if mail.token else "")):
        _act_on(mail)


def _act_on(mail: Incoming) -> None:
    token = mail.token
    if mail.player and not mail.player.is_active:
        mail.outcome = _("The account is closed.")
    elif token is None:
        answer(mail, Letter.Kind.WAITING_GAMES, _("Sent to the plain address"), [])
    elif not _is_from_its_owner(mail, token):
        _warn_of_a_stranger(mail)
    elif reply_addresses.is_revoked(token):
        reason = _("That mail was sent before your password or address changed. Reply to this one instead.")
        answer(mail, Letter.Kind.ANSWER, _("Nothing was done"), [reason])
    elif token.challenge:
        challenge_replies.carry_out(mail, token.challenge)
    else:
        assert mail.player
        bounces.revive(mail.player)  # they have just answered a mail of ours
        game_replies.carry_out(mail, token)
    mail.process_at = None
    mail.save(update_fields=["process_at", "outcome"])


def _is_from_its_owner(mail: Incoming, token: ReplyToken) -> bool:
    """People forward boards to friends, so the token alone is not enough."""
    if mail.player:
        return may_write_as(mail.sender, mail.player)
    return token.challenge is not None and may_answer_for(mail.sender, token.challenge.email)


def _warn_of_a_stranger(mail: Incoming) -> None:
    sender = mail.sender[:100] or _("an unnamed sender")
    reason = _(
        "A reply came from {sender}, which is not the address that we have for you. If that "
        "was you, send it again from the address that this mail goes to."
    ).format(sender=sender)
    warned = Letter.objects.filter(
        player=mail.player,
        game=mail.game,
        details__stranger=mail.sender,
        created_at__gt=timezone.now() - timedelta(hours=1),
    )
    if warned.exists():
        mail.outcome = reason
    else:
        answer(
            mail,
            Letter.Kind.ANSWER,
            _("Nothing was done"),
            [defuse(reason, keep_addresses=False)],
            stranger=mail.sender,
        )
