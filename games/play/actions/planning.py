"""What a player keeps to themselves in a game: conditional moves and notes."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from games.play import access, conditional
from games.play.actions.seating import require_position, seated
from games.play.conditional import Line
from games.play.models import Game, Note
from games.players.models import Player
from games.players.refusal import Refusal

MAX_NOTE_LENGTH = 10_000


def set_conditional_moves(
    game_id: str,
    player: Player,
    lines: Sequence[Sequence[str]],
    ply: int,
    now: datetime,
    *,
    position: str = "",
    add: bool = False,
    overrule: bool = False,
) -> Game:
    """Replaces the player's lines, or adds to them. The game's version stays, or others could tell."""
    with seated(game_id, player, now) as (game, side):
        require_position(game, ply, position)
        if side is game.turn:
            raise Refusal(
                "your_turn", _("It is your turn. Conditional moves answer your opponent's next move.")
            )
        held: list[Line] = conditional.checked(game.rule_set, game.board, lines)
        if add and not overrule:
            conditional.check_agreement(access.conditional_moves_of(game, player), held)
        if add:
            held = conditional.merged(access.conditional_moves_of(game, player), held)
            conditional.check_count(held)
        game.conditional_moves[side] = held
        game.save(update_fields=["conditional_moves"])
        return game


def remove_line(game_id: str, player: Player, line: Line, now: datetime) -> Game:
    with seated(game_id, player, now) as (game, side):
        game.conditional_moves[side] = [
            held for held in access.conditional_moves_of(game, player) if held != line
        ]
        game.save(update_fields=["conditional_moves"])
        return game


def set_note(game_id: str, player: Player, text: str) -> str:
    game = access.visible_game(player, game_id)
    access.seat(game, player)
    text = text.replace("\r\n", "\n").replace("\0", "")
    if len(text) > MAX_NOTE_LENGTH:
        raise Refusal(
            "invalid_request", _("A note has at most {most} characters.").format(most=MAX_NOTE_LENGTH)
        )
    Note.objects.update_or_create(game=game, player=player, defaults={"text": text})
    return text
