"""Actions between the two players besides moving: draws, takebacks, aborting, and giving or claiming time."""

from datetime import datetime, timedelta
from itertools import takewhile

from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.core.refusal import Refusal
from games.play import payloads, signals
from games.play.actions import outages, timeouts, vacations
from games.play.actions.game_lock import locked_game, require_active
from games.play.actions.lifecycle import end_game, event_for, store, turn_event
from games.play.actions.staleness import Seen, note_undone, require_as_seen
from games.play.clocks.arithmetic import DAY, MAX_BANK_DAYS
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Event, Game
from games.rules.move import SIGNS
from games.rules.outcome import Outcome
from games.rules.side import Side

MAX_GIFT_HOURS = 14 * 24
MOST_TIME = (MAX_BANK_DAYS + 30) * DAY


def offer_draw(
    game_id: str, player: Player, now: datetime, *, seen: Seen | None = None, may_accept: bool = False
) -> Game:
    """Offers a draw until the opponent answers or moves.

    If they have offered one, this accepts it, provided that the caller allows that. A button does not.
    """
    with locked_game(game_id, player, now) as (game, side):
        require_as_seen(game, side, seen)
        if game.draw_offer == side.other:
            if not may_accept:
                raise Refusal(
                    "not_allowed", _("Your opponent has offered a draw meanwhile. You can accept it.")
                )
            end_game(game, Outcome(None, "agreement"), now)
        elif not game.draw_offer:
            game.draw_offer = side
            _make_offer(game, side, payloads.DrawOffered(game.ply))
        return game


def accept_draw(game_id: str, player: Player, now: datetime, *, seen: Seen | None = None) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        _require_offer(game, side, seen, game.draw_offer, _("There is no draw for you to answer."))
        end_game(game, Outcome(None, "agreement"), now)
        return game


def decline_draw(game_id: str, player: Player, now: datetime, *, seen: Seen | None = None) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        _require_offer(game, side, seen, game.draw_offer, _("There is no draw for you to answer."))
        game.draw_offer = ""
        store(game, event_for(game, side.other, payloads.DrawDeclined()))
        return game


def ply_before_own_move(game: Game, side: Side) -> int | None:
    """Where a takeback would return to, if this side may ask for one."""
    ply = game.ply - (2 if game.side_at(game.ply) is side else 1)
    return ply if ply >= 0 and game.is_active and not game.rated else None


def offer_takeback(game_id: str, player: Player, now: datetime, *, seen: Seen | None = None) -> Game:
    """Asks to undo one's own last move, and the answer to it if there is one. Any move ends the request."""
    with locked_game(game_id, player, now) as (game, side):
        require_as_seen(game, side, seen)
        if ply_before_own_move(game, side) is None:
            why = _("A rated game has no takebacks.") if game.rated else _("You have not moved yet.")
            raise Refusal("not_allowed", why)
        if game.takeback_offer == side.other:
            raise Refusal("not_allowed", _("Answer your opponent's request first."))
        if not game.takeback_offer:
            game.takeback_offer = side
            _make_offer(game, side, payloads.TakebackOffered(game.ply))
        return game


def accept_takeback(game_id: str, player: Player, now: datetime, *, seen: Seen | None = None) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        _require_offer(game, side, seen, game.takeback_offer, _("There is no takeback for you to answer."))
        if game.waits_for_another_club:  # where a move may have been accepted that is not here yet
            game.takeback_offer = ""
            signals.asking_linked_club.send(Game, game=game, wish="takeback")
            store(game)
        else:
            take_back(game, side.other, now)
        return game


def take_back(game: Game, asker: Side, now: datetime) -> None:
    """The caller holds the game's lock, and knows that both players have agreed."""
    outages.record_if_any(now)
    ply, keeper = ply_before_own_move(game, asker), Timekeeper(game)
    assert ply is not None
    keeper.take_back(ply, now)
    vacations.end_rescue(game, keeper.pauses, now)
    _rewind(game, ply)
    keeper.start_turn(now)
    turn = turn_event(game, [], takeback=True)
    store(game, *(event_for(game, each, payloads.TakenBack(ply=ply)) for each in Side), turn)


def decline_takeback(game_id: str, player: Player, now: datetime, *, seen: Seen | None = None) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        _require_offer(game, side, seen, game.takeback_offer, _("There is no takeback for you to answer."))
        game.takeback_offer = ""
        store(game, event_for(game, side.other, payloads.TakebackDeclined()))
        return game


def abort(game_id: str, player: Player, now: datetime) -> Game:
    with locked_game(game_id, player, now) as (game, _side):
        require_active(game)
        if game.tournament:
            raise Refusal("not_allowed", _("A tournament game cannot be aborted."))
        if game.is_on_a_ladder:
            raise Refusal("not_allowed", _("A ladder game cannot be aborted."))
        if not game.can_be_aborted:
            raise Refusal("not_allowed", _("A game can be aborted only before both sides have moved."))
        end_game(game, Outcome(None, "called_off"), now, aborted=True)
        return game


def give_time(game_id: str, player: Player, now: datetime, hours: int = 24) -> Game:
    with locked_game(game_id, player, now) as (game, side):
        require_active(game)
        if game.clock is None:
            raise Refusal("not_allowed", _("This game has no clock."))
        sweep_at = game.sweep_at
        add_to_clock(Timekeeper(game), side.other, timedelta(hours=hours), now)
        if side is game.turn:
            game.sweep_at = sweep_at  # the running clock is as it was
        store(game, event_for(game, side.other, payloads.TimeGiven(hours=hours)))
        return game


def add_to_clock(keeper: Timekeeper, side: Side, gift: timedelta, now: datetime) -> None:
    if keeper.left(side, now) + gift > MOST_TIME:
        raise Refusal("limit_reached", _("A clock holds at most {days} days.").format(days=MOST_TIME.days))
    keeper.give(side, gift, now)


def claim(game_id: str, player: Player, now: datetime) -> Game:
    """Ends a game whose friendly clock has run out. If a linked club keeps that clock, it is asked to."""
    with locked_game(game_id, player, now) as (game, side):
        require_active(game)
        if side is game.turn or game.deadline is None or game.deadline > now:
            raise Refusal("not_allowed", _("Your opponent's time has not run out."))
        if game.waits_for_another_club:
            if not game.can_be_claimed_by(side):
                raise Refusal("not_allowed", _("Your opponent's time has not run out."))
            signals.asking_linked_club.send(Game, game=game, wish="claim")
            return game
        timeouts.judge_clock(game, now, claimed=True)
    if game.is_active:
        raise Refusal("not_allowed", _("Not yet: their mail is delayed, or the site was down in their time."))
    return game


def offers_to(game: Game, side: Side) -> list[str]:
    """Those of "draw" and "takeback" that this side may answer."""
    standing = {"draw": game.draw_offer, "takeback": game.takeback_offer}
    return [offer for offer, by in standing.items() if by == side.other]


def _make_offer(game: Game, side: Side, offer: payloads.Payload) -> None:
    in_this_turn = Event.objects.filter(
        game=game, details__ply=game.ply, created_at__gte=game.turn_started_at
    )
    if in_this_turn.filter(player=game.player(side.other), type=offer.type).exists():
        raise Refusal(
            "limit_reached", _("You have asked that once in this position. Ask again after a move.")
        )
    store(game, event_for(game, side.other, offer))


def _require_offer(game: Game, side: Side, seen: Seen | None, offered_by: str, otherwise: str) -> None:
    require_as_seen(game, side, seen)
    if offered_by != side.other:
        raise Refusal("no_offer", otherwise)


def _rewind(game: Game, ply: int) -> None:
    note_undone(game, ply)
    game.moves.filter(ply__gte=ply).delete()
    game.ply, game.move_texts = ply, " ".join(game.move_list[:ply])
    game.move_seconds = " ".join(game.move_seconds.split()[:ply])
    # From the last two stored positions, since replaying a long game would hold its lock for long.
    rules, stored = game.rule_set, dict(game.moves.filter(ply__gte=ply - 2).values_list("ply", "position"))
    game.position, game.last_route = stored.get(ply - 1, game.setup), []
    if ply:
        before = rules.parse_position(stored.get(ply - 2, game.setup))
        game.last_route = list(rules.routes(before, rules.parse_move(before, game.move_list[-1]))[0])
    game.quiet_plies = len(list(takewhile(lambda text: SIGNS[0] in text, reversed(game.move_list))))
    game.draw_offer = game.takeback_offer = ""
    game.conditional_moves, game.is_on_its_way = {}, False
