"""The one way in. When `receive` returns, the mail is committed and may be acknowledged."""

import hashlib
from collections.abc import Sequence
from datetime import datetime, timedelta
from email.message import Message

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.mail import reply_addresses
from games.mail.inbound import parsing, robots
from games.mail.models import Incoming, MailboxMark, ReplyToken
from games.play.background import locked, wake
from games.play.models import Game
from games.players.accounts import player_with_address

STORED_AN_HOUR = 200  # for each player; far more than anybody can type
LONGEST_HOLD = timedelta(days=3)

_RECIPIENT_HEADERS = ("To", "Cc", "Delivered-To", "X-Original-To")


def receive(
    raw: bytes, recipients: Sequence[str] = (), sender: str | None = None, arrived_at: datetime | None = None
) -> None:
    """Recipients and sender are the envelope's, where it is known. Raises Unacceptable past a limit."""
    message = parsing.parse(raw)
    if robots.is_automatic(message, sender):
        robots.score_report(message, raw)
        return
    for key in _route(message, recipients):
        token = ReplyToken.objects.filter(pk=key).first() if key else None
        if token or not key:
            _store(message, token, arrived_at)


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
def _store(message: Message, token: ReplyToken | None, arrived_at: datetime | None) -> None:
    authors = parsing.addresses(message, "From")
    author = authors[0][:320] if len(authors) == 1 else ""
    player = token.player if token else player_with_address(author)
    if player is None and token is None:
        return
    if token and token.game_id:
        # The time is read under the game's lock: either the sweep sees this mail, or the mail came after it.
        locked(Game.objects.filter(pk=token.game_id)).get()
    now = timezone.now()
    # Counted for each token and author, so that a stranger's flood cannot shut out the player's own move.
    flood = Incoming.objects.filter(
        player=player, token=token, sender=author, received_at__gt=now - timedelta(hours=1)
    )
    if flood.count() >= STORED_AN_HOUR:
        return
    plain, html = parsing.body(message, "plain"), parsing.body(message, "html")
    identity = parsing.header(message, "Message-ID") or [
        *(parsing.header(message, name) for name in ("From", "Date", "Subject")),
        plain.splitlines(),
        html.splitlines(),
    ]
    fingerprint = hashlib.sha256(repr((token and token.pk, author, identity)).encode()).hexdigest()
    mail = Incoming(
        fingerprint=fingerprint, token=token, player=player, sender=author, plain=plain, html=html
    )
    mail.game_id = token.game_id if token else None
    mail.received_at, mail.process_at = min(arrived_at or now, now), now
    Incoming.objects.bulk_create([mail], ignore_conflicts=True)
    wake("games.mail.tasks.process_replies")
