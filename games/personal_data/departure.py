from contextlib import suppress
from datetime import datetime

from django.db.models import Q

from games.play.actions.moving import resign_all
from games.play.models import Challenge, Game
from games.players.models import Player
from games.players.refusal import Refusal
from games.tournaments import actions as tournaments
from games.tournaments.access import tournaments_of
from games.tournaments.models import Tournament


def leave_everything(player: Player, now: datetime) -> None:
    """Leaves nobody waiting for a player whose account is closed. The caller holds no transaction."""
    # First, so that no game can start while the others are being ended.
    Challenge.objects.filter(Q(challenger=player) | Q(opponent=player), status=Challenge.Status.OPEN).update(
        status=Challenge.Status.CANCELLED
    )
    for tournament in tournaments_of(player).exclude(status=Tournament.Status.FINISHED):
        for step in (tournaments.cancel, tournaments.withdraw):
            with suppress(Refusal):  # not theirs to cancel, or they do not play in it
                step(tournament.pk, player, now)
    resign_all(Game.objects.all(), player, now)
