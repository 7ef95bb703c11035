"""An arbiter's rulings on a game. Each is kept with its reason, and told to both players."""

from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.core.time_zones import iso_time
from games.core.typed_text import one_line
from games.play import access, payloads, signals
from games.play.actions import outages
from games.play.actions.game_lock import require_active
from games.play.actions.lifecycle import end_game, event_for, store, turn_event
from games.play.actions.offers import add_to_clock
from games.play.arbitration import authority, over_the_board, rerating
from games.play.arbitration.results import Change, ResultChange
from games.play.clocks.arithmetic import DAY
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Event, Game, Ruling, RulingRequest
from games.play.models.progress import ANNULLED, RULED
from games.play.models.ruling import MAX_REASON_LENGTH
from games.play.record import put_moves, replay_of
from games.rules.outcome import UNFINISHED, Outcome, winner_of
from games.rules.side import Side

Kind = Ruling.Kind

MAX_HOURS, MAX_LEAVE_DAYS = 30 * 24, 90
MAX_RULINGS = 50  # on one game
LEAST_IN_A_BANK = 3 * DAY  # for the player on turn in a reopened game

# What each kind needs besides a reason.
FIELDS: dict[str, tuple[str, ...]] = {
    Kind.ADD_TIME: ("side", "hours"),
    Kind.GRANT_LEAVE: ("side", "days"),
    Kind.SET_RESULT: ("result",),
    Kind.ANNUL: (),
    Kind.REOPEN: (),
}
OPTIONAL_FIELDS: dict[str, tuple[str, ...]] = {Kind.GRANT_LEAVE: ("all_games",), Kind.SET_RESULT: ("record",)}

_REOPENABLE = ("timeout", "timeout_draw", "resignation", RULED, ANNULLED)


@dataclass(frozen=True)
class Decision:
    """The door has checked that it has the fields of its kind, and that each is in range."""

    kind: str
    reason: str
    side: str = ""
    hours: int | None = None
    days: int | None = None
    result: str = ""
    record: str = ""  # the moves of a game that was played on a real board
    all_games: bool = False  # leave is also for the player's other games on which the arbiter may rule


@transaction.atomic
def rule(
    game_id: str, arbiter: Player, decision: Decision, now: datetime, *, version: int | None = None
) -> Ruling:
    """Also answers the game's open requests. `version` is the game's as the arbiter saw it.

    A clock that has run out, but has not been judged yet, is not judged first: the ruling is in time.
    """
    others = _lock_other_games(game_id, arbiter, decision) if decision.all_games else []
    game = access.visible_game(arbiter, game_id, lock=True)
    authority.require_arbiter(game, arbiter)
    if game.linked_side:
        _check_across_clubs(game, decision)
    if version not in (None, game.version):
        raise Refusal(
            "game_changed", _("The game has changed since you saw it, so nothing was done. Look again.")
        )
    if game.rulings.count() >= MAX_RULINGS:
        raise Refusal("limit_reached", _("A game can have {most} rulings.").format(most=MAX_RULINGS))
    if others:  # all at once, since players are locked in one order
        lock_acting_player(arbiter, *(each.player(side) for each in [game, *others] for side in Side))
    ruling = apply(game, arbiter, decision, now)
    game.ruling_requests.filter(status=RulingRequest.Status.OPEN).update(
        status=RulingRequest.Status.ANSWERED, arbiter=arbiter, closed_at=now
    )
    for other in others:
        side = other.side_of(game.player(Side(decision.side)).pk)
        apply(other, arbiter, replace(decision, side=str(side)), now)
    return ruling


def apply(game: Game, arbiter: Player, decision: Decision, now: datetime) -> Ruling:
    """The caller holds the game's lock, and has checked that the arbiter may rule on it."""
    played = over_the_board.checked(game, decision.record, decision.result) if decision.record else None
    kept = over_the_board.plies_played_here(game) if played else 0
    before, change = copy(game), _change_of(game, decision, adds_moves=played is not None)
    reason = checked_text(decision.reason)
    if change:
        signals.result_changing.send(Game, game=game, change=change)
    lock_acting_player(arbiter, game.white, game.black)
    ruling = game.rulings.create(
        arbiter=arbiter,
        kind=decision.kind,
        reason=reason,
        made_at=now,
        side=decision.side,
        hours=decision.hours,
        days=decision.days,
        result=decision.result,
        previous_result=game.result,
        previous_ending=game.reason,
        plies_entered=len(played.moves) - kept if played else 0,
    )
    if played:
        put_moves(game, played, kept, [now] * ruling.plies_entered)
    game.went_to_arbiter = True
    news: list[Event] = []
    if change is Change.REOPENED:
        news = _reopen(game, now)
    elif change:
        _decide(game, decision.result, now)
    elif decision.kind != Kind.REPLACE_ENTRANT:
        news = _extend_clock(game, decision, now)
    made = payloads.RulingMade(str(ruling.pk), ruling.kind, game.status, game.result)
    store(game, *(event_for(game, side, made) for side in Side), *news)
    if change:
        signals.result_changed.send(Game, news=ResultChange(change, game, now, before))
    return ruling


def _check_across_clubs(game: Game, decision: Decision) -> None:
    if decision.side == game.linked_side:
        raise Refusal(
            "not_allowed", _("That player's clock is kept by their own club. Its arbiters can help.")
        )
    if decision.record:
        raise Refusal("not_allowed", _("Moves cannot be entered in a game between two clubs."))
    if decision.kind in (Kind.SET_RESULT, Kind.ANNUL) and not game.is_home:
        raise Refusal("not_allowed", _("Only the other club's arbiters can rule on this game's result."))


def checked_text(text: str) -> str:
    """A reason or a request, on one line."""
    if len(text) > MAX_REASON_LENGTH:
        raise Refusal("invalid_request", _("Write at most {most} characters.").format(most=MAX_REASON_LENGTH))
    if not (line := one_line(text)):
        raise Refusal("invalid_request", _("Say why, in a few words."))
    return line


def why_not_reopen(game: Game) -> str:
    """Blank if play has nothing against it. A competition may still have."""
    if game.is_active:
        return _("This game is still going on.")
    if game.linked_side:
        return _("A game between two clubs cannot be reopened.")
    endings = {
        game.reason,
        *game.rulings.exclude(previous_ending="").values_list("previous_ending", flat=True),
    }
    if not endings.issubset(_REOPENABLE) or (RULED in endings and replay_of(game).outcome):
        return _("A game that ended on the board or by agreement cannot be reopened.")
    if not (game.white.is_member and game.black.is_member):
        return _("One of the players has no open account, so the game cannot go on.")
    return ""


def _change_of(game: Game, decision: Decision, *, adds_moves: bool) -> Change | None:
    """What the decision does to the result. Refuses one that is so already."""
    match decision.kind:
        case Kind.SET_RESULT if game.result == decision.result and not adds_moves:
            raise Refusal("not_allowed", _("That is the result already."))
        case Kind.SET_RESULT:
            return Change.SET if game.is_active else Change.CORRECTED
        case Kind.ANNUL if game.is_annulled:
            raise Refusal("not_allowed", _("The game is annulled already."))
        case Kind.ANNUL:
            return Change.ANNULLED
        case Kind.REPLACE_ENTRANT if game.is_active:
            return Change.ANNULLED
        case Kind.REOPEN:
            return Change.REOPENED
    return None


def _decide(game: Game, result: str, now: datetime) -> None:
    """Without a result, it annuls. A game that was over keeps the time of its end."""
    if game.is_active:
        end_game(game, Outcome(winner_of(result), RULED if result else ANNULLED), now, aborted=not result)
        return
    game.status = Game.Status.FINISHED if result else Game.Status.ABORTED
    game.result, game.reason = (result, RULED) if result else (UNFINISHED, ANNULLED)
    rerating.follow_ruling(game, now)


def _reopen(game: Game, now: datetime) -> list[Event]:
    """A new turn begins in the last position. Offers and conditional moves went with the end."""
    if why := why_not_reopen(game):
        raise Refusal("game_running" if game.is_active else "not_allowed", why)
    outages.record_if_any(now)
    keeper, side = Timekeeper(game), game.side_at(game.ply)
    if clock := game.clock:
        least = clock.at_start if clock.days_per_move else LEAST_IN_A_BANK
        game.set_time_left(side, max(keeper.left(side, game.ended_at or now), least))
    game.status, game.result, game.reason, game.ended_at = Game.Status.ACTIVE, UNFINISHED, "", None
    keeper.start_turn(now)
    rerating.follow_ruling(game, now)
    return [turn_event(game, [], reopened=True)]


def _extend_clock(game: Game, decision: Decision, now: datetime) -> list[Event]:
    require_active(game)
    if game.clock is None:
        raise Refusal("not_allowed", _("This game has no clock."))
    outages.record_if_any(now)
    keeper, side, running = Timekeeper(game), Side(decision.side), (game.deadline, game.sweep_at)
    if decision.days:
        keeper.grant_leave(side, now + decision.days * DAY, now)
    else:
        add_to_clock(keeper, side, timedelta(hours=decision.hours or 0), now)
    if side is not game.turn:
        game.deadline, game.sweep_at = running  # the clock that runs is the sweep's business, as before
        return []
    assert game.deadline
    return [event_for(game, side, payloads.DeadlineChanged(deadline=iso_time(game.deadline)))]


def _lock_other_games(game_id: str, arbiter: Player, decision: Decision) -> list[Game]:
    """Locks them together with this one, in the order that anything uses which locks several games.

    Private ones are among them, since granting leave shows nothing of a game.
    """
    player = access.visible_game(arbiter, game_id).player(Side(decision.side))
    timed = Q(white=player) | Q(black=player), Q(deadline__isnull=False)
    games = authority.games_under(arbiter).filter(*timed).select_related("white", "black")
    return [game for game in locked(games).order_by("pk") if game.pk != game_id]
