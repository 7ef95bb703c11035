from datetime import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from games.play import feed
from games.play.background import locked
from games.players.models import Player
from games.players.refusal import Refusal
from games.webhooks import delivery, targets
from games.webhooks.models import Webhook

MAX_WEBHOOKS = 5


def own_webhook(player: Player, webhook_id: str) -> Webhook:
    """The one access check: a webhook is its player's alone."""
    webhook = player.webhooks.filter(pk=webhook_id).first()
    if webhook is None:
        raise Refusal("not_found", _("You have no such webhook."))
    return webhook


def create(player: Player, url: str, app: str = "") -> Webhook:
    """It gets the events from now on."""
    url = targets.checked_url(url)
    cursor = feed.number_new_events(player.pk).last_number
    with transaction.atomic():
        locked(Player.objects.filter(pk=player.pk)).get()
        if player.webhooks.count() >= MAX_WEBHOOKS:
            raise Refusal(
                "limit_reached", _("You have {most} webhooks. Delete one first.").format(most=MAX_WEBHOOKS)
            )
        return player.webhooks.create(url=url, cursor=cursor, app=app)


@transaction.atomic
def resume(webhook: Webhook, now: datetime) -> Webhook:
    """Switches it on, to go on at once from where it stopped. One that is delivering is left to it."""
    stalled = Webhook.objects.filter(pk=webhook.pk, failures__gt=0)
    if stalled.update(active=True, failures=0, failing_since=None, due_at=now):
        delivery.wake_sender()
    webhook.refresh_from_db()
    return webhook
