"""Carries out the commands in a reply about a game: all of them, or none."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.core.refusal import Refusal
from games.mail.inbound.acting.answering import answer
from games.mail.inbound.acting.game_commands import GameCommands
from games.mail.inbound.acting.unreadable import check_that_it_was_readable
from games.mail.inbound.reading.reply_text import Reading
from games.mail.inbound.reading.vocabulary import Verb
from games.mail.models import Incoming, OutgoingMail, ReplyToken
from games.rules.errors import MoveError

MAX_COMMANDS = 30

_CONTRADICTIONS = {
    (Verb.MOVE, Verb.RESIGN): gettext_lazy("Your reply both moves and resigns. Which do you mean?"),
    (Verb.MOVE, Verb.ACCEPT): gettext_lazy("Your reply both moves and accepts. Which do you mean?"),
    (Verb.ACCEPT, Verb.DECLINE): gettext_lazy("Your reply both accepts and declines. Which do you mean?"),
}


def carry_out(mail: Incoming, token: ReplyToken, reading: Reading) -> None:
    assert mail.player and token.game_id
    commands = GameCommands(mail, token, mail.player, token.game_id, reading, timezone.now())
    try:
        check_that_it_was_readable(reading, "malformed_move")
        _check_that_it_is_clear(reading, token)
        with transaction.atomic():
            commands.carry_out()
    except Refusal as refusal:
        stale = _("That was a reply to a mail about an earlier turn. Reply to this one instead.")
        lines = [stale if refusal.code == "stale_ply" else str(refusal)]
        if len(reading.commands) > 1:
            lines.append(_("No other line of your mail was carried out either."))
        answer(mail, OutgoingMail.Kind.ANSWER, _("Nothing was played"), lines)
    else:
        commands.report()


def _check_that_it_is_clear(reading: Reading, token: ReplyToken) -> None:
    if len(reading.commands) > MAX_COMMANDS:
        raise Refusal(
            "limit_reached", _("A reply may hold at most {most} commands.").format(most=MAX_COMMANDS)
        )
    moves = [command.argument for command in reading.commands if command.verb is Verb.MOVE]
    if len(moves) == 1 and len(legal := _legal(moves + reading.later_moves[:20], token)) > 1:
        moves = legal
    if len(moves) > 1:
        raise Refusal(
            "ambiguous_move",
            _("Your reply holds {moves}. Which one do you mean?").format(
                moves=_(" and ").join(map(_bracketed, moves))
            ),
        )
    for pair, both in _CONTRADICTIONS.items():
        if reading.verbs.issuperset(pair):
            raise Refusal("ambiguous_move", str(both))
    if reading.buried_moves and reading.verbs <= {Verb.SAY, Verb.DRAW, Verb.DECLINE}:
        move = _bracketed(reading.buried_moves[0])
        raise Refusal(
            "malformed_move",
            _(
                "{move} stands among other words or signs. To play it, put it on a line of its own, "
                "after an empty line."
            ).format(move=move),
        )
    if not reading.commands:
        raise Refusal(
            "malformed_move",
            _(
                "We found no move in your reply. A move or a command must stand on a line of its own,"
                " without brackets and outside the quoted text."
            ),
        )


def _legal(texts: list[str], token: ReplyToken) -> list[str]:
    assert token.game
    rules, found = token.game.rule_set, {}
    for text in texts:
        with suppress(MoveError):
            found[rules.parse_move(rules.parse_position(token.position), text).text] = True
    return list(found)


def _bracketed(move: str) -> str:
    return f"[{''.join(move.split())}]"
