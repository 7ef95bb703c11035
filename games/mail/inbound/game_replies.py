"""Carries out the commands in a reply about a game: all of them, or none."""

from dataclasses import dataclass, field
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games.mail.defusing import defuse
from games.mail.inbound.answering import answer
from games.mail.inbound.commands import MAX_COMMANDS, Command, Verb, buried_move, read_commands
from games.mail.letters.teaching import COMMANDS
from games.mail.models import Incoming, Letter, ReplyToken
from games.play import access
from games.play.actions import chatting, moving
from games.play.actions.seating import require_active
from games.play.models import Game
from games.players.models import Player
from games.players.refusal import Refusal


def carry_out(mail: Incoming, token: ReplyToken) -> None:
    assert mail.player and token.game_id
    commands = read_commands(mail.plain, mail.html)
    reply = _Reply(mail, token, mail.player, token.game_id, timezone.now())
    try:
        _check_agreement(commands, mail)
        with transaction.atomic():
            for command in commands:
                reply.do(command)
    except Refusal as refusal:
        stale = "That was a reply to a mail about an earlier turn. Reply to this one instead."
        lines = [stale if refusal.code == "stale_ply" else str(refusal)]
        if len(commands) > 1:
            lines.append("No other line of your mail was carried out either.")
        answer(mail, Letter.Kind.ANSWER, "Nothing was played", lines)
    else:
        reply.report()


def _check_agreement(commands: list[Command], mail: Incoming) -> None:
    moves = [f"[{command.argument.replace(' ', '')}]" for command in commands if command.verb is Verb.MOVE]
    verbs = {command.verb for command in commands}
    if len(commands) > MAX_COMMANDS:
        raise Refusal("limit_reached", f"A reply may hold at most {MAX_COMMANDS} commands.")
    if len(moves) > 1:
        raise Refusal("ambiguous_move", f"Your reply holds {' and '.join(moves)}. Which one do you mean?")
    if moves and Verb.RESIGN in verbs:
        raise Refusal("ambiguous_move", "Your reply both moves and resigns. Which do you mean?")
    # A move beside a chat line must not be passed over in silence either.
    if verbs <= {Verb.SAY} and (buried := buried_move(mail.plain, mail.html)):
        advice = "To play it, put it on a line of its own, after an empty line."
        raise Refusal(
            "malformed_move", f"[{''.join(buried.split())}] stands among other words or signs. {advice}"
        )
    if not commands:
        advice = "It must stand on a line of its own, outside the quoted text."
        raise Refusal("malformed_move", f"We found no move in your reply. {advice}")


@dataclass
class _Reply:
    mail: Incoming
    token: ReplyToken
    player: Player
    game_id: str
    now: datetime
    done: list[str] = field(default_factory=list)  # for the receipt
    question: tuple[str, list[str]] | None = None  # a heading and lines, for an answer with the board
    has_moved: bool = False
    asks_to_resign: bool = False

    def do(self, command: Command) -> None:
        match command.verb:
            case Verb.SAY:
                line = chatting.say(self.game_id, self.player, command.argument, self.now)
                self.done.append(f"You said: {defuse(line.text, keep_addresses=False)}")
            case Verb.MOVE:
                self._move(command.argument)
            case Verb.RESIGN:
                self._resign()
            case Verb.ACCEPT | Verb.DECLINE:
                raise Refusal("invalid_request", "There is no offer to answer.")
            case Verb.BOARD:
                self.question = self.question or ("The position", [])
            case Verb.HELP:
                self.question = self.question or ("Playing by mail", COMMANDS)

    def report(self) -> None:
        self.mail.outcome = " ".join(self.done)[:500] or "Done."
        if self.question:
            heading, lines = self.question
            answer(
                self.mail, Letter.Kind.ANSWER, heading, self.done + lines, asks_to_resign=self.asks_to_resign
            )
        elif self.done and self.player.receipts:
            # A new move cannot loop, so its receipt is outside the cap.
            answer(self.mail, Letter.Kind.RECEIPT, "Received", self.done, capped=not self.has_moved)

    def _move(self, text: str) -> None:
        token = self.token
        game, self.has_moved = moving.play_move(
            self.game_id,
            self.player,
            text,
            token.ply,
            self.now,
            position=token.position,
            arrived_at=self.mail.received_at,
        )
        played = game.moves.get(ply=token.ply).text
        self.done.insert(
            0, f"You played [{played}]." if self.has_moved else f"You had played [{played}] already."
        )

    def _resign(self) -> None:
        game = self._game()
        require_active(game)
        if self.token.confirms_resignation and self.token.position == game.position:
            moving.resign(self.game_id, self.player, self.now)
        else:
            self.asks_to_resign = True
            self.question = (
                "Give up this game?",
                ["To confirm, reply to this mail with [resign] once more."],
            )

    def _game(self) -> Game:
        return access.visible_game(self.player, self.game_id)
