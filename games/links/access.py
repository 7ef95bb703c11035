"""Who may see which links, and which players of other clubs."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from games.club.players.models import Player
from games.club.roles import is_operator, require_operator
from games.core.sweeps import first_or_not_found
from games.links.models import Document, Link
from games.play.models import Game


def linked() -> QuerySet[Link]:
    return Link.objects.filter(status=Link.Status.LINKED).order_by("host")


def links_for(viewer: Player) -> QuerySet[Link]:
    """An operator also sees requests, and an ended link for as long as its games go on."""
    if not is_operator(viewer):
        return linked()
    running = Document.objects.filter(link=OuterRef("pk"), game__status=Game.Status.ACTIVE)
    return Link.objects.filter(~Q(status=Link.Status.ENDED) | Exists(running)).order_by("host")


def managed_link(operator: Player, link_id: str) -> Link:
    require_operator(operator)
    return first_or_not_found(Link.objects.filter(pk=link_id), _("There is no such link."))


def players_of(link: Link) -> QuerySet[Player]:
    """Those whom this site knows, the barred ones too."""
    return Player.objects.filter(kind=Player.Kind.LINKED, username__endswith=f"@{link.host}").order_by(
        "username"
    )


def managed_player(operator: Player, link_id: str, name: str) -> Player:
    found = players_of(managed_link(operator, link_id)).filter(username__iexact=name)
    return first_or_not_found(found, _("There is no such player."))


def requests() -> QuerySet[Link]:
    return Link.objects.filter(status=Link.Status.RECEIVED)


def failing(now: datetime) -> QuerySet[Link]:
    """Those that have not worked for long enough to need an operator."""
    return linked().filter(failing_since__lte=now - timedelta(hours=1))
