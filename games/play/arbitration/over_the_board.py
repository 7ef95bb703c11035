"""The moves of a game that was played on a real board, as an arbiter enters them with its result."""

from django.db.models import Q
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.play.models import Game, Ruling
from games.rules import pgn
from games.rules.errors import MalformedPosition, MalformedRecord, MoveError
from games.rules.outcome import DRAW
from games.rules.replay import Replay

MAX_RECORD_LENGTH = 20_000
RESULTS = ("1-0", DRAW, "0-1")


def checked(game: Game, record: str, result: str) -> Replay | None:
    """The whole game, or None if the record changes no move. A move that a player has made here stays."""
    try:
        tags, movetext, _start = pgn.read_head(record, game.rule_set, game.start)
        replay, has_more_games = pgn.read(record, game.rule_set, game.start)
    except (MalformedPosition, MalformedRecord, MoveError) as error:
        raise Refusal(error.code, str(error)) from None
    if has_more_games or (replay.rules, replay.positions[0]) != (game.rule_set, game.start):
        raise Refusal("invalid_request", _("The record must hold this one game, with its rules and start."))
    moves, own = [move.text for move in replay.moves], plies_played_here(game)
    if moves[:own] != game.move_list[:own]:
        raise Refusal("invalid_request", _("The record must begin with the moves that were played here."))
    if len(moves) == own < game.ply:
        raise Refusal("invalid_request", _("The record adds no move to those that were played here."))
    stated = [replay.outcome and replay.outcome.result, tags.get("Result"), *movetext.split()[-1:]]
    if other := next((each for each in stated if each in RESULTS and each != result), None):
        raise Refusal("invalid_request", _("These moves end the game with {result}.").format(result=other))
    return None if moves == game.move_list else replay


def plies_played_here(game: Game) -> int:
    """An arbiter can mend the moves that they have entered, unless the game has gone on from them."""
    turning = Q(plies_entered__gt=0) | Q(kind=Ruling.Kind.REOPEN)
    last = game.rulings.filter(turning).order_by("pk").last()
    return game.ply - (last.plies_entered if last else 0)
