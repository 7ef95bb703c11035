"""My level: one step stronger after each of the player's wins, and one weaker after each loss.

Such a staircase settles where the player wins about half. It is derived from their games.
"""

from collections.abc import Iterable

from django.db.models import Q

from games.club.players.models import Player
from games.play.models import Game
from games.rules.outcome import DRAW, winner_of
from games.rules.side import Side

FIRST_STEP = 1
FIRST_STRIDE = 2  # until the player has both won and lost, so that a strong one is soon found out
FEWEST_PLIES = 6  # a game that is given up sooner says nothing of the player


def step_in(game: Game, bot: Player, steps: int) -> int:
    """Only games from the usual start count, and only those that had ended when this one began."""
    player = game.white_id if game.black_id == bot.pk else game.black_id
    earlier = Game.objects.filter(
        Q(white=player, black=bot) | Q(white=bot, black=player),
        ~Q(result=DRAW),
        rules=game.rules,
        status=Game.Status.FINISHED,
        start_position="",
        ply__gte=FEWEST_PLIES,
        ended_at__lte=game.started_at,
    )
    results = earlier.order_by("ended_at").values_list("white", "result")
    return step_after(
        ((white == player) == (winner_of(result) is Side.WHITE) for white, result in results), steps
    )


def step_after(wins: Iterable[bool], steps: int) -> int:
    step, seen = FIRST_STEP, set()
    for won in wins:
        seen.add(won)
        stride = FIRST_STRIDE if len(seen) == 1 else 1
        step = max(0, min(step + (stride if won else -stride), steps - 1))
    return step
