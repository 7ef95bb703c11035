import re
import unicodedata
from datetime import datetime, timedelta

from games.play import events
from games.play.actions.seating import seated
from games.play.models import ChatLine, Event
from games.players.models import Player
from games.players.refusal import Refusal

MAX_LENGTH = 1000
LINES_AN_HOUR = 60

_JOINERS = "\u200c\u200d"  # emoji and several scripts need these two


def say(game_id: str, player: Player, text: str, now: datetime) -> ChatLine:
    if len(text) > MAX_LENGTH:
        raise Refusal("invalid_request", f"A message has at most {MAX_LENGTH} characters.")
    if not (text := one_line(text)):
        raise Refusal("invalid_request", "The message is empty.")
    with seated(game_id, player, now) as (game, side):
        if game.chat.filter(author=player, said_at__gt=now - timedelta(hours=1)).count() >= LINES_AN_HOUR:
            raise Refusal("limit_reached", f"You can send {LINES_AN_HOUR} messages an hour in one game.")
        line = game.chat.create(author=player, text=text, said_at=now)
        events.record(
            Event(player=game.player(side.other), type=Event.Type.CHAT, game=game, details={"text": text})
        )
        return line


def one_line(text: str) -> str:
    """Without line breaks, and without the control characters that can hide or reverse text."""
    kept = (
        c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(re.sub(f"([{_JOINERS}])[{_JOINERS}]+", r"\1", "".join(kept)).split())
