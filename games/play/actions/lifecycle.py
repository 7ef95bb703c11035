"""How a game begins, is stored and ends. Except to begin one, the caller holds the game's lock."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.club.players.models import Player
from games.core.time_zones import iso_time
from games.play import events, payloads, signals
from games.play.actions import vacations
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Event, Game, Pause, PlayedMove, Terms
from games.play.ratings.lists import rating_of
from games.play.ratings.models import Rating
from games.play.ratings.updating import rate_game
from games.rules.outcome import Outcome
from games.rules.side import Side

# The columns that a move can change. Writing only these keeps the commonest update short.
_CHANGED_BY_A_MOVE = (
    *("version", "ply", "move_texts", "move_seconds", "position", "last_route", "quiet_plies"),
    *("conditional_moves", "draw_offer", "takeback_offer"),
    *("white_time", "black_time", "turn_started_at", "deadline", "sweep_at", "is_on_its_way"),
)


def start_game(terms: Terms, white: Player, black: Player, now: datetime, **details: Any) -> Game:
    return start_games(terms, [(white, black)], now, **details)[0]


def start_games(
    terms: Terms, pairs: Sequence[tuple[Player, Player]], now: datetime, **details: Any
) -> list[Game]:
    """One for each pair, which has White first. The details are more fields of each, such as `tournament`."""
    rated = {player for pair in pairs for player in pair if terms.rated}
    ratings = {player: _noted(rating_of(player, terms.rules)) for player in rated}
    games, news = [], []
    for white, black in pairs:
        game = Game(**terms.terms(), **details, white=white, black=black, started_at=now, turn_started_at=now)
        game.position, game.rated = game.setup, game.rated and can_be_rated(white, black)
        game.has_program = white.is_program or black.is_program
        game.linked_side = next((side for side in Side if game.player(side).is_linked), game.linked_side)
        if game.rated:
            game.ratings = {side: ratings[game.player(side)] for side in Side}
        if game.clock:
            game.white_time = game.black_time = game.clock.at_start
        Timekeeper(game).start_turn(now)
        games.append(game)
        news += [*(event_for(game, side, payloads.GameStarted()) for side in Side), turn_event(game, [])]
    Game.objects.bulk_create(games)
    events.record(*news)
    return games


def event_for(game: Game, side: Side, payload: payloads.Payload) -> Event:
    return payload.to(game.player(side), game=game)


def turn_event(game: Game, moves: list[str], *, takeback: bool = False, reopened: bool = False) -> Event:
    assert game.turn
    deadline = iso_time(game.deadline) if game.deadline else None
    return event_for(game, game.turn, payloads.YourTurn(game.ply, moves, deadline, takeback, reopened))


def store(game: Game, *news: Event, moves: Sequence[PlayedMove] = ()) -> None:
    game.version += 1
    game.save(update_fields=_CHANGED_BY_A_MOVE if moves else None)
    PlayedMove.objects.bulk_create(moves)
    if news:
        events.record(*news)
    if game.linked_side:
        signals.linked_game_changed.send(Game, game=game, news=news)


def end_game(game: Game, outcome: Outcome, now: datetime, *, aborted: bool = False) -> None:
    game.status = Game.Status.ABORTED if aborted else Game.Status.FINISHED
    if not aborted:
        game.result = outcome.result
    game.reason = outcome.reason
    game.ended_at = now
    game.deadline = game.sweep_at = None
    game.draw_offer = game.takeback_offer = ""
    game.conditional_moves = {}
    vacations.end_rescue(game, Pause.objects.filter(rescued=game), now)
    if is_ratable(game) and not aborted:
        _rate(game, outcome, now)
    ending = payloads.GameOver(game.status, game.result, game.reason)
    store(game, *(event_for(game, side, ending) for side in Side))


def can_be_rated(one: Player, other: Player) -> bool:
    """People are rated against people, and programs against other members' programs."""
    return one.kind == other.kind and not (one.is_bot and one.owner_id == other.owner_id)


def is_ratable(game: Game) -> bool:
    """A game in which a side has not moved says nothing of their strength."""
    return game.rated and game.ply >= 2


def white_score(winner: Side | None) -> float:
    return 0.5 if winner is None else float(winner is Side.WHITE)


def _rate(game: Game, outcome: Outcome, now: datetime) -> None:
    results = rate_game(game.pk, game.rules, game.white, game.black, white_score(outcome.winner), now)
    game.ratings = {side: _noted(*result) for side, result in zip(Side, results, strict=True)}


def _noted(rating: Rating, change: int | None = None) -> dict[str, Any]:
    return {"rating": rating.rounded, "provisional": rating.provisional, "change": change}
