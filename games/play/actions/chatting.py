from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.core.refusal import Refusal
from games.core.typed_text import one_line
from games.play import access, events, payloads, signals
from games.play.actions.game_lock import locked_game
from games.play.models import ChatLine, ChatReadMark

MAX_LENGTH = 1000
LINES_AN_HOUR = 60


def say(game_id: str, player: Player, text: str, now: datetime) -> ChatLine:
    if len(text) > MAX_LENGTH:
        raise Refusal(
            "invalid_request", _("A message has at most {most} characters.").format(most=MAX_LENGTH)
        )
    if not (text := one_line(text)):
        raise Refusal("invalid_request", _("The message is empty."))
    with locked_game(game_id, player, now) as (game, side):
        lock_acting_player(player)
        if is_blocked_either_way(player, game.player(side.other)):
            raise Refusal(
                "blocked", _("Chat is closed in this game, because one of you has blocked the other.")
            )
        if access.is_guest_gone(game) or (game.linked_side and not game.player(side.other).is_active):
            raise Refusal("blocked", _("Chat is closed in this game."))
        if game.chat.filter(author=player, said_at__gt=now - timedelta(hours=1)).count() >= LINES_AN_HOUR:
            raise Refusal(
                "limit_reached",
                _("You can send {most} messages an hour in one game.").format(most=LINES_AN_HOUR),
            )
        line = game.chat.create(author=player, text=text, said_at=now)
        events.record(payloads.Chat(text).to(game.player(side.other), game=game))
        if game.linked_side:
            signals.linked_chat_said.send(ChatLine, line=line)
        return line


@transaction.atomic
def mark_read(game_id: str, player: Player, up_to: int) -> None:
    """Up to the last line that was seen, so that one said meanwhile stays unread. It never goes back."""
    game = access.visible_game(player, game_id, lock=True)
    last_seen = access.chat_of(game, player).filter(pk__lte=up_to).values_list("pk", flat=True).last()
    lock_acting_player(player)
    if last_seen and not player.chat_read_marks.filter(game=game, up_to__gte=last_seen).exists():
        ChatReadMark.objects.update_or_create(game=game, player=player, defaults={"up_to": last_seen})
