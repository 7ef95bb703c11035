from datetime import datetime
from typing import NamedTuple

from games.play.actions.lifecycle import end_game, start_turn, store, turn_event
from games.play.actions.seating import require_active, seated
from games.play.models import Game, PlayedMove
from games.play.models.game import side_at
from games.players.models import Player
from games.players.refusal import Refusal
from games.rules import house
from games.rules.errors import MoveError
from games.rules.move import Move
from games.rules.outcome import Outcome
from games.rules.side import Side

_SHORTEST_THREEFOLD = 8  # plies


class Played(NamedTuple):
    game: Game
    is_new: bool  # False when this very move had been played already


def play_move(
    game_id: str,
    player: Player,
    text: str,
    ply: int,
    now: datetime,
    *,
    position: str = "",
    arrived_at: datetime | None = None,
) -> Played:
    """Plays a move in the position that the player saw: the one after `ply` moves.

    A move that waited in a queue is judged by when it arrived; the opponent's clock starts now.
    """
    with seated(game_id, player, arrived_at or now) as (game, side):
        if _was_played(game, side, text, ply):
            return Played(game, is_new=False)
        move = check_move(game, side, text, ply, position=position)
        if outcome := _apply(game, move, now):
            end_game(game, outcome, now)
        else:
            store(game, turn_event(game, move.text))
        return Played(game, is_new=True)


def check_move(game: Game, side: Side, text: str, ply: int, *, position: str = "") -> Move:
    require_turn(game, side, ply, position=position)
    try:
        return game.rule_set.parse_move(game.board, text)
    except MoveError as error:
        raise Refusal(error.code, str(error)) from None


def require_turn(game: Game, side: Side, ply: int, *, position: str = "") -> None:
    require_active(game)
    if ply != game.ply or position not in ("", game.position):
        raise Refusal(
            "stale_ply", "The position has changed since you saw it, so nothing was played. Look again."
        )
    if side is not game.turn:
        raise Refusal("not_your_turn", f"It is {game.player(side.other)}'s turn.")


def resign(game_id: str, player: Player, now: datetime) -> Game:
    with seated(game_id, player, now) as (game, side):
        require_active(game)
        end_game(game, house.resignation(side), now)
        return game


def _apply(game: Game, move: Move, now: datetime) -> Outcome | None:
    rules, before = game.rule_set, game.board
    after = rules.play(before, move)
    PlayedMove.objects.create(game=game, ply=game.ply, text=move.text, position=str(after), played_at=now)
    game.ply += 1
    game.position = str(after)
    game.last_route = list(rules.routes(before, move)[0])
    game.quiet_plies = house.quiet_plies_after(game.quiet_plies, move)
    start_turn(game, now)
    return house.judge(rules, after, _occurrences(game), game.quiet_plies)


def _occurrences(game: Game) -> int:
    """Nothing before the last capture can recur, so this never reads more than 200 rows."""
    if game.quiet_plies < _SHORTEST_THREEFOLD:
        return 1
    since_capture = game.moves.filter(ply__gte=game.ply - game.quiet_plies - 1)
    return since_capture.filter(position=game.position).count() + (game.position == game.rule_set.setup)


def _was_played(game: Game, side: Side, text: str, ply: int) -> bool:
    if not (0 <= ply < game.ply and side_at(ply) is side):
        return False
    *earlier, played = game.moves.filter(ply__in=[ply - 1, ply])
    rules = game.rule_set
    try:
        before = rules.parse_position(earlier[0].position) if earlier else rules.start()
        return rules.parse_move(before, text).text == played.text
    except MoveError:
        return False
