"""Ends games on time, after checking every reason why the player should not lose."""

from datetime import datetime, timedelta

from django.db import transaction
from django.dispatch import Signal

from games.club.players.models import Player
from games.core.sweeps import Due, work_through
from games.core.time_zones import iso_time
from games.play import payloads, signals
from games.play.actions import outages, vacations
from games.play.actions.lifecycle import end_game, event_for, store
from games.play.clocks.arithmetic import DAY
from games.play.clocks.timekeeping import Timekeeper, pauses_for
from games.play.models import Game, Pause
from games.play.models.game import GameQuerySet
from games.rules import house
from games.rules.outcome import Outcome

RECHECK = timedelta(seconds=5)
AT_ONCE = 30  # games of one player in a transaction

CLOCKS = Due(Game.objects.with_players(), "sweep_at")
PAUSES = Due(Pause.objects.all(), "apply_at")


def sweep(now: datetime) -> None:
    outages.beat(now)
    catch_up(now)


def catch_up(now: datetime, player: Player | None = None) -> None:
    """Moves the deadlines that pauses have changed, and judges the games that are due."""
    for pause in (PAUSES.among(player=player) if player else PAUSES).by(now):
        _mark_games(pause, now)
    clocks = CLOCKS._replace(rows=_games_of(player.pk).with_players()) if player else CLOCKS
    if player:
        _move_deadlines(_games_of(player.pk), now)
    work_through(clocks, now, lambda game: judge_clock(game, now))


def is_overdue(game: Game, now: datetime) -> bool:
    """Whether the clock needs judging.

    A friendly clock that is known to have run out does not: it waits for a claim. Nor does one that a linked
    club keeps.
    """
    is_watched = game.sweep_at is not None and not game.waits_for_another_club
    return game.deadline is not None and is_watched and game.deadline <= now


def judge_clock(game: Game, now: datetime, *, claimed: bool = False) -> None:
    """Brings the deadline up to date, and acts on it if it has passed. The caller holds the game's lock."""
    assert game.clock and game.turn
    turn, known, keeper = game.turn, game.deadline, _up_to_date(game, now)
    is_fatal = claimed or not game.clock.friendly
    if is_overdue(game, now) and _any_says_yes(signals.checking_for_late_moves, game, now):
        game.sweep_at = now + RECHECK
    elif is_overdue(game, now) and _any_says_yes(signals.checking_for_excuses, game, now):
        keeper.give(turn, DAY, now)
    elif is_overdue(game, now):
        if is_fatal and game.ply >= 2 and not claimed and vacations.rescue(game, now):
            Timekeeper(game).set_deadline()
        elif is_fatal:
            return _run_out(game, now)
        else:
            game.sweep_at = None
            return store(
                game,
                event_for(game, turn.other, payloads.TimeClaimable(ply=game.ply)),
                event_for(game, turn, payloads.TimeRanOut(ply=game.ply)),
            )
    return _store_deadline(game, known)


@transaction.atomic
def _move_deadlines(games: GameQuerySet, now: datetime) -> None:
    """Does the due games together, since a player is waiting. One that runs out is left to `judge_clock`."""
    due = games.filter(sweep_at__lte=now, deadline__gt=now, linked_side="").with_names()
    # Waiting for one game while holding others could deadlock with the sweep, which marks them in any order.
    if not (held := list(due.select_for_update(of=["self"], no_key=True, skip_locked=True)[:AT_ONCE])):
        return
    outages.record_if_any(now)
    pauses = pauses_for(held)
    for game in held:
        known = game.deadline
        Timekeeper(game, pauses).set_deadline()
        if not is_overdue(game, now):
            _store_deadline(game, known)


def _store_deadline(game: Game, known: datetime | None) -> None:
    assert game.turn
    if game.deadline == known:
        return game.save(update_fields=["sweep_at"])
    deadline = iso_time(game.deadline) if game.deadline else None
    return store(game, event_for(game, game.turn, payloads.DeadlineChanged(deadline=deadline)))


def _any_says_yes(question: Signal, game: Game, now: datetime) -> bool:
    return any(answer for _receiver, answer in question.send(Game, game=game, now=now))


def _up_to_date(game: Game, now: datetime) -> Timekeeper:
    outages.record_if_any(now)
    keeper = Timekeeper(game)
    keeper.set_deadline()
    return keeper


def outcome_on_time(game: Game) -> tuple[Outcome, bool]:
    """What comes of the running clock's end, and whether that aborts the game."""
    if game.ply < 2:
        return Outcome(None, "timeout"), True
    return house.out_of_time(game.rule_set, game.board), False


def _run_out(game: Game, now: datetime) -> None:
    outcome, is_aborted = outcome_on_time(game)
    end_game(game, outcome, now, aborted=is_aborted)


def _mark_games(pause: Pause, now: datetime) -> None:
    # A friendly clock that ran out before the pause began has nothing to gain from it.
    _games_of(pause.player_id).judged_here().filter(deadline__gt=pause.start).update(sweep_at=now)
    # The pause is not kept locked meanwhile, since a move may need that lock while it holds its game's.
    Pause.objects.filter(pk=pause.pk, end=pause.end, apply_at=pause.apply_at).update(apply_at=None)


def _games_of(player_id: int | None) -> GameQuerySet:
    return Game.objects.of(player_id) if player_id else Game.objects.all()
