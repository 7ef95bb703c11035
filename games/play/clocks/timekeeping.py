"""Applies the clock arithmetic to a game's stored state and the stored pauses."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from django.db.models import Q

from games.play.clocks import arithmetic
from games.play.models import Game, Pause
from games.play.models.game import NEVER
from games.rules.side import Side


class Timekeeper:
    """Runs a game's clocks. It changes the game only in memory: the caller holds its lock and saves it."""

    def __init__(self, game: Game, pauses: Iterable[Pause] | None = None) -> None:
        """`pauses` saves a query for each of several games, and comes from `pauses_for` them all."""
        self._game, self._clock = game, game.clock
        if pauses is None:
            pauses = pauses_for([game]) if self._clock else []
        self.pauses = [each for each in pauses if each.player_id in (None, *_who_may_pause(game))]

    def left(self, side: Side, now: datetime) -> timedelta:
        game = self._game
        left = game.time_left(side)
        if self._clock and side is self._game.side_at(game.ply):
            left -= arithmetic.time_used(self._clock, game.turn_started_at, now, self._spans(side))
        return left

    def end_turn(self, now: datetime) -> timedelta:
        """Call it before the move is counted. Returns what the move adds to a bank."""
        if not self._clock:
            return timedelta()
        side = self._game.side_at(self._game.ply)
        left = self.left(side, now)
        self._game.set_time_left(side, self._clock.after_move(left))
        return self._clock.gain(left)

    def take_back(self, ply: int, now: datetime) -> None:
        """Undoes the increments; call it before the moves are removed.

        Time that was spent or given stays so.
        """
        if self._clock:
            undone = self._game.moves.filter(ply__gte=ply).values_list("ply", "time_gained")
            for side in Side:
                gained = sum(
                    (gain for at, gain in undone if gain and self._game.side_at(at) is side), timedelta()
                )
                self._game.set_time_left(side, self._clock.after_takeback(self.left(side, now), gained))

    def start_turn(self, now: datetime) -> None:
        self._game.turn_started_at = now
        self.set_deadline()

    def set_deadline(self) -> None:
        game, side = self._game, self._game.side_at(self._game.ply)
        if self._clock:
            due = arithmetic.deadline(
                self._clock, game.turn_started_at, game.time_left(side), self._spans(side)
            )
            game.deadline, game.sweep_at = due, NEVER if side == game.linked_side else due

    def give(self, side: Side, gift: timedelta, now: datetime) -> None:
        """Adds time to a side's clock. One that has run out starts again from zero, not from below it."""
        debt = -min(self.left(side, now), timedelta())
        self._game.set_time_left(side, self._game.time_left(side) + debt + gift)
        self.set_deadline()

    def grant_leave(self, side: Side, until: datetime, now: datetime) -> None:
        """Stops a side's clock, with at least a day on it. It takes the place of leave that is under way."""
        game = self._game
        past = [(start, min(end, now)) for start, end in game.leave_of(side) if end > game.turn_started_at]
        game.leave[side] = [[start.isoformat(), end.isoformat()] for start, end in [*past, (now, until)]]
        left = max(self.left(side, now), timedelta())
        self.give(side, max(arithmetic.DAY - left, timedelta()), now)

    def is_away(self, side: Side, now: datetime) -> bool:
        on_leave = any(start <= now < end for start, end in self._game.leave_of(side))
        return on_leave or self.vacation_of(side, now) is not None

    def vacation_of(self, side: Side, now: datetime) -> Pause | None:
        player = self._game.player(side)
        return next((p for p in self.pauses if p.player_id == player.pk and p.start <= now < p.end), None)

    def _spans(self, side: Side) -> list[arithmetic.Span]:
        own = [pause.span for pause in self.pauses if pause.player_id in (None, self._game.player(side).pk)]
        return own + self._game.leave_of(side)


def pauses_for(games: Sequence[Game]) -> list[Pause]:
    """Outages, which have no player, and the vacations that count in the games' present turns."""
    whose = Q(player=None) | Q(player__in={player for game in games for player in _who_may_pause(game)})
    return list(Pause.objects.filter(whose, end__gt=min(game.turn_started_at for game in games)))


def _who_may_pause(game: Game) -> tuple[int, ...]:
    return (game.white_id, game.black_id) if game.vacation else ()
