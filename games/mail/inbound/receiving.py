"""The one way in. When `receive` returns, the mail is committed and may be acknowledged."""

import hashlib
from collections.abc import Sequence
from datetime import datetime, timedelta
from email.message import Message

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.mail import reply_addresses
from games.mail.inbound import parsing, postmaster, probes, robots
from games.mail.models import Incoming, MailboxMark, ReplyToken
from games.play.background import locked
from games.play.models import Game
from games.play.wakeups import wake
from games.players.accounts import player_with_address

STORED_AN_HOUR = 200  # for each player; far more than anybody can type
LONGEST_HOLD = timedelta(days=3)

_RECIPIENT_HEADERS = ("To", "Cc", "Delivered-To", "X-Original-To")


def receive(
    raw: bytes, recipients: Sequence[str] = (), sender: str | None = None, arrived_at: datetime | None = None
) -> None:
    """Recipients and sender are the envelope's, where it is known. Raises Unacceptable past a limit."""
    message = parsing.parse(raw)
    with parsing.readable():
        keys = _route(message, recipients)
        addressed = recipients or parsing.addresses(message, *_RECIPIENT_HEADERS)
    # These two take automatic mail as well.
    if any(map(postmaster.is_postmaster, addressed)):
        postmaster.pass_on(message)
    for key in keys:
        probes.note_arrival(key, message)
    with parsing.readable():
        if robots.is_automatic(message, sender):
            return robots.score_report(message, raw)
        author = parsing.author(message)
        plain, html = parsing.body(message, "plain"), parsing.body(message, "html")
        headers = [parsing.header(message, name) for name in ("From", "Date", "Subject")]
        identity = parsing.header(message, "Message-ID") or (headers, plain.splitlines(), html.splitlines())
    for key in keys:
        token = ReplyToken.objects.filter(pk=key).first() if key else None
        player = token.player if token else None if key else player_with_address(author)
        if token or player:
            fingerprint = hashlib.sha256(repr((key, author, identity)).encode()).hexdigest()
            mail = Incoming(
                fingerprint=fingerprint, token=token, player=player, sender=author, plain=plain, html=html
            )
            _store(mail, arrived_at)
    return None


def may_hold_a_move(game: Game, now: datetime) -> bool:
    """Whether a reply that came before this game's deadline has yet to be read."""
    if game.deadline is None or now > game.deadline + LONGEST_HOLD:
        return False
    if settings.GALA_IMAP_URL and not MailboxMark.objects.filter(read_until__gte=game.deadline).exists():
        return True
    return Incoming.objects.filter(
        game=game, process_at__isnull=False, received_at__lt=game.deadline
    ).exists()


def _route(message: Message, envelope: Sequence[str]) -> list[str]:
    """The tokens that the mail is for, or one blank for the plain address."""
    by_envelope = [reply_addresses.token_in(parsing.storable(address)) for address in envelope]
    by_header = [
        reply_addresses.token_in(address) for address in parsing.addresses(message, *_RECIPIENT_HEADERS)
    ]
    tokens = list(dict.fromkeys(filter(None, by_envelope))) or list(filter(None, by_header))[:1]
    return tokens or ([""] if "" in by_envelope + by_header else [])


@transaction.atomic
def _store(mail: Incoming, arrived_at: datetime | None) -> None:
    if mail.token and mail.token.game_id:
        # The time is read under the game's lock: either the sweep sees this mail, or it came later.
        mail.game = locked(Game.objects.filter(pk=mail.token.game_id)).get()
    now = timezone.now()
    # Counted for each token and author, so that a stranger's flood cannot shut out the player's own move.
    same_source = Incoming.objects.filter(player=mail.player, token=mail.token, sender=mail.sender)
    if same_source.filter(received_at__gt=now - timedelta(hours=1)).count() < STORED_AN_HOUR:
        mail.received_at, mail.process_at = min(arrived_at or now, now), now
        Incoming.objects.bulk_create([mail], ignore_conflicts=True)
        wake("games.mail.tasks.process_replies")
