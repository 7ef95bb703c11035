"""Delivers each webhook's events in order, at least once."""

import json
from datetime import datetime, timedelta

import standardwebhooks
from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.core import backoff, outbound
from games.core.fair_queue import FairQueue
from games.core.languages import in_language
from games.core.links import absolute
from games.core.sweeps import Due
from games.core.wakeups import wake
from games.messaging.notifications.account_notices import send_account_notice
from games.messaging.webhooks.models import Delivery, Webhook
from games.play import feed
from games.play.models import Event

SWITCH_OFF_AFTER = timedelta(days=3)
LEASE = timedelta(minutes=2)
LOGGED = 100

_queue = FairQueue(threads=8, each=2, lease=LEASE)

DUE = Due(Webhook.objects.all())


def on_events(events: list[Event]) -> None:
    players = {event.player_id for event in events}
    if Webhook.objects.filter(player__in=players, active=True, due_at=None).update(
        due_at=events[0].created_at
    ):
        wake_sender()


def wake_sender() -> None:
    wake("games.messaging.webhooks.tasks.deliver")


def deliver_due() -> None:
    """Players take turns, so that one player's slow receivers hold up nobody else's."""
    _queue.work_through(DUE.rows.annotate(owner=F("player")), _deliver_from)


def _deliver_from(key: str, lease_end: datetime) -> None:
    for webhook in Webhook.objects.filter(pk=key).select_related("player"):
        _deliver_next(webhook)


def _deliver_next(webhook: Webhook) -> None:
    row, event = Webhook.objects.filter(pk=webhook.pk), _next_event(webhook)
    if webhook.has_lost_its_grant():
        row.delete()
        return
    if event is None or not webhook.player.is_active:
        row.update(due_at=None)
        # An event that came during the lease could not wake the webhook, so look for one now.
        if webhook.player.is_active and _next_event(webhook):
            row.update(due_at=timezone.now())
        return
    answer, outcome = _send(webhook, event)
    now, succeeded = timezone.now(), 200 <= answer.status < 300
    with transaction.atomic():
        if succeeded:
            exists = row.update(cursor=event.number, failures=0, failing_since=None, due_at=now)
        else:
            exists = _note_failure(webhook, now, answer)
        if exists:
            webhook.deliveries.create(
                event=str(event.number), type=event.type, succeeded=succeeded, outcome=outcome
            )
            Delivery.objects.filter(
                pk__in=list(webhook.deliveries.values_list("pk", flat=True)[LOGGED:])
            ).delete()


def _next_event(webhook: Webhook) -> Event | None:
    feed.number_new_events(webhook.player_id)
    return (
        Event.objects.filter(player=webhook.player_id, number__gt=webhook.cursor).order_by("number").first()
    )


def _send(webhook: Webhook, event: Event) -> tuple[outbound.Answer, str]:
    body, now = json.dumps(feed.as_json(event)), timezone.now()
    message_id = f"msg_{webhook.pk}_{event.number}"
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Gala",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(message_id, now, body),
    }
    try:
        answer = outbound.post(webhook.url, body.encode(), headers)
    except outbound.Undeliverable as error:
        return outbound.Answer(0), str(error)
    is_redirect = 300 <= answer.status < 400
    return answer, f"HTTP {answer.status}" + (", and redirects are not followed" if is_redirect else "")


def _note_failure(webhook: Webhook, now: datetime, answer: outbound.Answer) -> int:
    since, is_gone = webhook.failing_since or now, answer.status == 410
    active = not is_gone and now - since < SWITCH_OFF_AFTER
    wait = max(backoff.wait_after(webhook.failures, backoff.FOR_RECEIVERS), answer.retry_after)
    due_at = now + wait if active else None
    if not active:
        _tell_of_switching_off(webhook, is_gone=is_gone)
    row = Webhook.objects.filter(pk=webhook.pk)
    return row.update(active=active, failures=webhook.failures + 1, failing_since=since, due_at=due_at)


def _tell_of_switching_off(webhook: Webhook, *, is_gone: bool) -> None:
    host, link = webhook.host, absolute(reverse("webhooks"))
    with in_language(webhook.player.language):
        if is_gone:
            why = _("We have stopped posting to your webhook at {host}, because it answered that it is gone.")
        else:
            why = _(
                "We have stopped posting to your webhook at {host}, because it has failed for {days} days."
            )
        why = why.format(host=host, days=SWITCH_OFF_AFTER.days)
        advice = _("You can read its log and switch it on again here: {link}").format(link=link)
        send_account_notice(webhook.player, _("Your webhook is switched off"), f"{why}\n\n{advice}")
