from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from games.play.models import Challenge
from games.players.models import Player
from games.players.refusal import Refusal

MAX_BLOCKS = 1000


@transaction.atomic
def block(player: Player, other: Player) -> None:
    """Games that are running go on, without chat."""
    if other == player or other.is_bot:
        raise Refusal("not_allowed", _("You can block only other people."))
    if player.blocks.count() >= MAX_BLOCKS:
        raise Refusal("limit_reached", _("You can block {most} players.").format(most=MAX_BLOCKS))
    player.blocks.get_or_create(blocked=other)
    between = Q(challenger=player, opponent=other) | Q(challenger=other, opponent=player)
    Challenge.objects.filter(between, status=Challenge.Status.OPEN).update(status=Challenge.Status.CANCELLED)


def unblock(player: Player, other: Player) -> None:
    player.blocks.filter(blocked=other).delete()
