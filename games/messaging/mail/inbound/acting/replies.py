"""Acts on the stored mail: checks who wrote it, then hands it to whatever it is about."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import OperationalError as DatabaseDown
from django.db import transaction
from django.db.models import BigIntegerField, F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from games.club.players.accounts import player_with_address
from games.core.fair_queue import FairQueue
from games.core.languages import in_language
from games.core.sweeps import POSTPONEMENT, Due, locked
from games.messaging.mail import reply_addresses
from games.messaging.mail.exercises import Result
from games.messaging.mail.failures import bounces
from games.messaging.mail.inbound.acting import (
    challenge_replies,
    exercise_replies,
    game_replies,
    general_replies,
    invitation_replies,
)
from games.messaging.mail.inbound.acting.answering import answer, answer_in_general
from games.messaging.mail.inbound.reading.reply_text import Reading, read_reply
from games.messaging.mail.inbound.reading.vocabulary import GENERAL, Verb
from games.messaging.mail.inbound.routing import is_owner
from games.messaging.mail.models import Incoming, OutgoingMail, ReplyToken

logger = logging.getLogger(__name__)

DUE = Due(Incoming.objects.all(), "process_at")


class _ReplyQueue(FairQueue):
    """A queue without leases. With one, after a crash, a player's second reply would overtake their first."""

    def _handle_oldest(self, rows: QuerySet[Any], handle: Callable[[Any, datetime], None]) -> None:
        now = timezone.now()
        keys = rows.filter(due_at__lte=now).order_by("due_at", "pk").values_list("pk", flat=True)
        if key := keys.first():
            handle(key, now)


_queue = _ReplyQueue(threads=2, each=1, lease=timedelta())


def process_due() -> None:
    owner = Coalesce("player", "token__challenge__challenger", 0, output_field=BigIntegerField())
    _queue.work_through(DUE.rows.annotate(due_at=F(DUE.column), owner=owner), _process)


def _process(key: int, now: datetime) -> None:
    due = DUE.by(now).filter(pk=key).select_related("token", "player")
    try:
        if (unlocked := due.first()) is None:
            return
        language = (unlocked.player and unlocked.player.language) or (
            unlocked.token and unlocked.token.language
        )
        with in_language(language or ""):
            # Before any lock, since reading a long mail or judging a move takes a while.
            reading = _read(unlocked)
            result = _judge(unlocked, reading)
            with transaction.atomic():
                if mail := locked(due).first():
                    _act_on(mail, reading, result)
    except DatabaseDown:
        raise
    except Exception:
        logger.exception("Put off Incoming %s", key)
        due.update(process_at=now + POSTPONEMENT)


def _read(mail: Incoming) -> Reading:
    language = mail.token.language if mail.token else mail.player and mail.player.language
    return read_reply(mail.plain, mail.html, language or "en")


def _judge(mail: Incoming, reading: Reading) -> Result | None:
    token, player = mail.token, mail.player
    if not (token and token.exercise and player and player.is_active) or mail.is_ambiguous:
        return None
    is_genuine = is_owner(mail.sender, token) and not reply_addresses.is_revoked(token)
    own = _own_part(reading, general_replies.OUTSIDE_A_GAME)
    return exercise_replies.judge(player, token.exercise, own) if is_genuine and own else None


def _own_part(reading: Reading, general: set[Verb]) -> Reading | None:
    """What a reply says about its game, challenge or exercise. None if it holds only general commands."""
    own = reading.without(general)
    return own if own.commands or own.buried_moves or not reading.commands else None


def _act_on(mail: Incoming, reading: Reading, result: Result | None) -> None:
    token = mail.token
    if mail.player and not mail.player.is_active:
        mail.outcome = _("The account is closed.")
    elif token is None and mail.is_ambiguous:
        reason = _("We cannot tell which of our mails you answered, so nothing was played.")
        answer(mail, _("Nothing was played"), [reason], kind=OutgoingMail.Kind.WAITING_GAMES)
    elif token is None:
        general_replies.reply(mail, reading if mail.player and mail.player.is_member else Reading())
    elif not is_owner(mail.sender, token):
        _warn_of_a_stranger(mail)
    elif reply_addresses.is_revoked(token):
        reason = _("That mail was sent before your password or address changed. Reply to this one instead.")
        answer(mail, _("Nothing was done"), [reason])
    elif mail.is_ambiguous:
        reason = _("We cannot tell which of our mails you answered. Reply to this one instead.")
        answer(mail, _("Nothing was done"), [reason])
    else:
        _follow(mail, token, reading, result)
    mail.process_at = None
    mail.save(update_fields=["process_at", "outcome"])


def _follow(mail: Incoming, token: ReplyToken, reading: Reading, result: Result | None) -> None:
    """The mail is known to come from whoever was sent its token."""
    # Somebody who was invited as a stranger may be a member by now.
    player = mail.player or player_with_address(token.invited_address)
    member = player if player and player.is_member else None
    if member and not token.challenge:
        mail.player = member
        bounces.resume_mail(member)  # they have just answered a mail of ours
    if token.game or token.challenge or token.exercise:
        general = set() if member is None else GENERAL if token.game else general_replies.OUTSIDE_A_GAME
        own, commands = (
            _own_part(reading, general),
            [each for each in reading.commands if each.verb in general],
        )
        if own and member:
            general_replies.lock_ahead(mail, member, commands)
        _follow_own_part(mail, token, own, result)
        if commands:
            mail.player, outcome = member, mail.outcome
            general_replies.carry_out(mail, commands)
            mail.outcome = f"{outcome} {mail.outcome}".strip()[:500] if outcome != mail.outcome else outcome
    elif member and token.invitation and reading.verbs == {Verb.ACCEPT}:
        answer_in_general(
            mail, _("Nothing was done"), [_("You are a member already, as {player}.").format(player=member)]
        )
    elif member:
        general_replies.reply(mail, reading)
    else:
        invitation_replies.carry_out(mail, token, reading)
    if member and mail.player == member:
        general_replies.ask_about(mail, reading.passed_over)


def _follow_own_part(mail: Incoming, token: ReplyToken, own: Reading | None, result: Result | None) -> None:
    if result:
        answer(mail, result.heading, result.lines, exercise=result.goes_on_with)
    elif own and token.challenge:
        challenge_replies.carry_out(mail, token.challenge, own)
    elif own:
        game_replies.carry_out(mail, token, own)


def _warn_of_a_stranger(mail: Incoming) -> None:
    sender = mail.sender[:100] or _("an unnamed sender")
    reason = _(
        "A reply came from {sender}, which is not the address that we have for you. If that "
        "was you, send it again from the address that this mail goes to."
    ).format(sender=sender)
    warned = OutgoingMail.objects.filter(
        player=mail.player,
        game=mail.game,
        details__stranger=mail.sender,
        created_at__gt=timezone.now() - timedelta(hours=1),
    )
    if warned.exists():
        mail.outcome = reason
    else:
        answer(mail, _("Nothing was done"), [reason], stranger=mail.sender)
