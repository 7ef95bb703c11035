"""What an operator does with links. Call these outside a transaction, since most wait for the other site."""

from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.club.players.locking import lock_players
from games.club.players.models import Player
from games.club.roles import require_operator
from games.core.rate_limits import count_request
from games.core.refusal import Refusal
from games.links import access, documents, standing
from games.links.models import Link
from games.links.protocol import addresses, sending, signing
from games.play import access as play_access
from games.play.actions import challenging

MAX_LINKS = 50
TRIES_AN_HOUR = 60

Status = Link.Status


def ask(operator: Player, typed: str, now: datetime) -> Link:
    """Asks a club for a link. If that club has asked already, this accepts."""
    require_operator(operator)
    url = addresses.site_url(typed)
    if wait := count_request("linking", operator.pk, TRIES_AN_HOUR, 3600):
        message = _("You can try {most} addresses an hour.").format(most=TRIES_AN_HOUR)
        raise Refusal("throttled", message, retry_after=wait)
    club, host = addresses.fetch_club(url), addresses.host_of(url)
    with transaction.atomic():
        if (
            Link.objects.filter(status__in=[Status.SENT, Status.LINKED]).exclude(host=host).count()
            >= MAX_LINKS
        ):
            raise Refusal("limit_reached", _("A club can have {most} links.").format(most=MAX_LINKS))
        made = Link.objects.get_or_create(host=host, defaults={"status": Status.SENT, "due_at": now})[0]
        link = standing.lock(made.pk)
        # Anybody can send a request in a club's name. It was theirs only if it was signed with their key.
        if link.status == Status.RECEIVED and (link.url, link.key) == (url, club["key"]):
            standing.begin(link, now)
        elif not link.is_linked:
            link.status = Status.SENT
        link.url, link.name, link.key = url, standing.name_in(club), club["key"]
        link.asked, link.failing_since = documents.number_after(link.asked), None
        link.greet_at = link.retry_at = now
        link.save()
    return _tell_at_once(link)


def accept(operator: Player, link_id: str, now: datetime) -> Link:
    link = access.managed_link(operator, link_id)
    if link.status not in (Status.RECEIVED, Status.LINKED):
        raise Refusal("link_closed", _("That club is not asking for a link just now."))
    return link if link.is_linked else ask(operator, link.url, now)


def end(operator: Player, link_id: str, now: datetime) -> None:
    """Also declines a request, and withdraws one."""
    link = access.managed_link(operator, link_id)
    with transaction.atomic():
        link = standing.lock(link.pk)
        standing.end(link, now)
        standing.greet(link, now)
        link.save()


@transaction.atomic
def change_key(operator: Player, now: datetime) -> None:
    """Linked clubs fetch the new key as soon as they see a request that is signed with it."""
    require_operator(operator)
    signing.replace_key()
    standing.greet_all(now)


@transaction.atomic
def set_barred(player: Player, *, is_barred: bool) -> None:
    """A barred player can start no game here, and cannot chat. Running games go on."""
    lock_players(player)
    Player.objects.filter(pk=player.pk, kind=Player.Kind.LINKED).update(is_active=not is_barred)
    if is_barred:
        challenging.cancel_all(play_access.open_challenges_with(player), player)
    player.is_active = not is_barred


def _tell_at_once(link: Link) -> Link:
    """So that the operator sees what came of it. If this fails, the sweep tries again."""
    sending.send_due(pk=link.pk)
    link.refresh_from_db()
    return link
