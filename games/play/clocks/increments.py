"""What a move added to its player's bank of days, which a takeback takes away again."""

from datetime import timedelta

from django.db.models import Q

from games.play.clocks.arithmetic import Clock, time_used
from games.play.models import Event, Game, Pause, PlayedMove
from games.rules.side import Side


def gained_since(game: Game, clock: Clock, side: Side, ply: int) -> timedelta:
    """By this side's moves from that ply on."""
    moves = [move for move in game.moves.filter(ply__gte=ply) if game.side_at(move.ply) is side]
    gains = (_estimate(game, clock, move) if move.time_gained is None else move.time_gained for move in moves)
    return sum(gains, timedelta())


def _estimate(game: Game, clock: Clock, move: PlayedMove) -> timedelta:
    """For a move that was stored without its gain, runs the clock again to see what the cap let through."""
    side = game.side_at(move.ply)
    player = game.player(side)
    pauses = Pause.objects.filter(Q(player=None) | Q(player=player if game.vacation else None))
    spans = [pause.span for pause in pauses.filter(end__gt=game.started_at)]
    gifts = list(Event.objects.filter(game=game, player=player, type=Event.Type.TIME_GIVEN).order_by("id"))
    left, since, gain = clock.at_start, game.started_at, timedelta()
    for each in game.moves.filter(ply__lte=move.ply):
        if game.side_at(each.ply) is side:
            while gifts and gifts[0].created_at < each.played_at:
                left += timedelta(hours=gifts.pop(0).details["hours"])
            left -= time_used(clock, since, each.played_at, spans)
            gain, left = clock.gain(left), clock.after_move(left)
        since = each.played_at
    return gain
