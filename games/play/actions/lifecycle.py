"""How a game begins, is stored and ends. Except to begin one, the caller holds the game's lock."""

from datetime import datetime

from games.play import clock, events
from games.play.models import Event, Game, Terms
from games.players.models import Player
from games.rules.outcome import Outcome


def start_game(terms: Terms, white: Player, black: Player, now: datetime) -> Game:
    game = Game(**terms.terms(), white=white, black=black, started_at=now)
    game.position = str(game.rule_set.start())
    start_turn(game, now)
    game.save(force_insert=True)
    started = [Event(player=player, type=Event.Type.GAME_STARTED, game=game) for player in (white, black)]
    events.record(*started, turn_event(game, None))
    return game


def start_turn(game: Game, now: datetime) -> None:
    game.turn_started_at = now
    game.deadline = game.sweep_at = clock.deadline(game.clock, now) if game.clock else None


def turn_event(game: Game, last_move: str | None) -> Event:
    assert game.turn
    details = {"ply": game.ply, "last_move": last_move}
    return Event(player=game.player(game.turn), type=Event.Type.YOUR_TURN, game=game, details=details)


def store(game: Game, *news: Event) -> None:
    game.version += 1
    game.save(force_update=True)
    if news:
        events.record(*news)


def end_game(game: Game, outcome: Outcome, now: datetime, *, aborted: bool = False) -> None:
    game.status = Game.Status.ABORTED if aborted else Game.Status.FINISHED
    if not aborted:
        game.result = outcome.result
    game.reason = outcome.reason
    game.ended_at = now
    game.deadline = game.sweep_at = None
    details = {"status": game.status, "result": game.result, "reason": game.reason}
    players = (game.white, game.black)
    store(game, *(Event(player=p, type=Event.Type.GAME_OVER, game=game, details=details) for p in players))
