"""Checks that a game's stored state agrees with a replay of its moves."""

from collections.abc import Sequence

from django.db.models import Q

from games.play.models import Game, Ruling
from games.play.models.progress import ANNULLED, RULED
from games.rules.errors import MoveError
from games.rules.outcome import UNFINISHED
from games.rules.replay import Replay


def find_mismatch(game: Game, moves: Sequence[tuple[int, str, str]]) -> str:
    """Describes the first disagreement, or is empty.

    Each move is given as its ply, its text and the position after it.
    """
    replay = Replay(game.rule_set, game.start)
    for expected, (ply, text, position) in enumerate(moves):
        if ply != expected:
            return f"the move of ply {expected} is missing"
        try:
            replay.play(text)
        except MoveError as error:
            return str(error)
        if str(replay.position) != position:
            return f"the position after ply {ply} is not what the moves give"
    replayed: dict[str, object] = {
        "ply": len(moves),
        "move_texts": " ".join(text for _, text, _ in moves),
        "position": str(replay.position),
        "quiet_plies": replay.quiet_plies,
    }
    outcome = replay.outcome
    if ruled := _as_ruled(game):
        replayed |= ruled
    elif game.reason in (RULED, ANNULLED):
        return "it ended by a ruling, but has no such ruling"
    elif outcome:
        replayed |= {"status": Game.Status.FINISHED, "result": outcome.result, "reason": outcome.reason}
    if wrong := [name for name, value in replayed.items() if getattr(game, name) != value]:
        return f"its {' and '.join(wrong)} should be otherwise by the moves"
    if game.reason in game.rule_set.endings and not outcome:
        return "it ended on the board, but not by its moves"
    return ""


def _as_ruled(game: Game) -> dict[str, object]:
    """What the last ruling on the game's result makes of it. Empty if there is none, or if it reopened it."""
    if not game.went_to_arbiter:
        return {}
    kinds = [Ruling.Kind.SET_RESULT, Ruling.Kind.ANNUL, Ruling.Kind.REOPEN]
    of_a_running_game = Q(kind=Ruling.Kind.REPLACE_ENTRANT, previous_ending="")
    last = game.rulings.filter(Q(kind__in=kinds) | of_a_running_game).order_by("pk").last()
    if last is None or last.kind == Ruling.Kind.REOPEN:
        return {}
    if last.kind == Ruling.Kind.SET_RESULT:
        return {"status": Game.Status.FINISHED, "result": last.result, "reason": RULED}
    return {"status": Game.Status.ABORTED, "result": UNFINISHED, "reason": ANNULLED}
