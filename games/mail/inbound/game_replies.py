"""Carries out the commands in a reply about a game: all of them, or none."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from games.mail.inbound.answering import answer
from games.mail.inbound.commands import Verb
from games.mail.inbound.orders import Orders
from games.mail.inbound.reading import Reading, read_reply
from games.mail.models import Incoming, Letter, ReplyToken
from games.players.refusal import Refusal
from games.rules.errors import MoveError

MAX_COMMANDS = 30

_CONTRADICTIONS = {
    (Verb.MOVE, Verb.RESIGN): "moves and resigns",
    (Verb.MOVE, Verb.ACCEPT): "moves and accepts",
    (Verb.ACCEPT, Verb.DECLINE): "accepts and declines",
}
_WHERE = "must stand on a line of its own, without brackets and outside the quoted text."


def carry_out(mail: Incoming, token: ReplyToken) -> None:
    assert mail.player and token.game_id
    reading = read_reply(mail.plain, mail.html)
    orders = Orders(mail, token, mail.player, token.game_id, reading, timezone.now())
    try:
        _check_that_it_is_clear(reading, token)
        with transaction.atomic():
            orders.carry_out()
    except Refusal as refusal:
        stale = "That was a reply to a mail about an earlier turn. Reply to this one instead."
        lines = [stale if refusal.code == "stale_ply" else str(refusal)]
        if len(reading.commands) > 1:
            lines.append("No other line of your mail was carried out either.")
        answer(mail, Letter.Kind.ANSWER, "Nothing was played", lines)
    else:
        orders.report()


def _check_that_it_is_clear(reading: Reading, token: ReplyToken) -> None:
    if len(reading.commands) > MAX_COMMANDS:
        raise Refusal("limit_reached", f"A reply may hold at most {MAX_COMMANDS} commands.")
    moves = [command.argument for command in reading.commands if command.verb is Verb.MOVE]
    if len(moves) == 1 and len(legal := _legal(moves + reading.afterthoughts[:20], token)) > 1:
        moves = legal
    if len(moves) > 1:
        raise Refusal(
            "ambiguous_move",
            f"Your reply holds {' and '.join(map(_bracketed, moves))}. Which one do you mean?",
        )
    for pair, both in _CONTRADICTIONS.items():
        if reading.verbs.issuperset(pair):
            raise Refusal("ambiguous_move", f"Your reply both {both}. Which do you mean?")
    if reading.buried_moves and reading.verbs <= {Verb.SAY, Verb.DRAW, Verb.DECLINE}:
        buried = _bracketed(reading.buried_moves[0])
        advice = "To play it, put it on a line of its own, after an empty line."
        raise Refusal("malformed_move", f"{buried} stands among other words or signs. {advice}")
    if not reading.commands:
        raise Refusal("malformed_move", f"We found no move in your reply. A move or a command {_WHERE}")


def _legal(texts: list[str], token: ReplyToken) -> list[str]:
    assert token.game
    rules, found = token.game.rule_set, {}
    for text in texts:
        with suppress(MoveError):
            found[rules.parse_move(rules.parse_position(token.position), text).text] = True
    return list(found)


def _bracketed(move: str) -> str:
    return f"[{''.join(move.split())}]"
