"""The sweep that sends the pushes that are due, tries again after a failure, and gives up on old ones."""

from datetime import datetime, timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from games.club.players.models import Player
from games.core import backoff, outbound
from games.core.fair_queue import FairQueue
from games.core.languages import in_language
from games.core.links import absolute
from games.core.rate_limits import count_request
from games.core.sweeps import Due
from games.messaging.notifications import holding_back
from games.messaging.notifications.notice import Notice, Topic
from games.messaging.push import actions, push_texts
from games.messaging.push.models import Push, Subscription
from games.play import lists

LIFETIME = timedelta(days=2)
TEST_LIFETIME = timedelta(minutes=10)
OF_A_KIND_A_DAY = 10

_GONE = (404, 410)
_TRY_LATER = (0, 406, 408, 429)  # besides 5xx. Microsoft's service throttles with 406 in place of 429

# One at a time for a player, so that their notifications arrive in order.
_queue = FairQueue(threads=3, each=1, lease=timedelta(minutes=2))

DUE = Due(Push.objects.all())


def send_due() -> None:
    """Players take turns, so that one player's slow push service holds up nobody else's."""
    _queue.work_through(DUE.rows.annotate(owner=F("subscription__player")), _handle)


def _handle(key: int, lease_end: datetime) -> None:
    """Whatever else waits for that device about the same game goes with it, as one notification."""
    if (leased := Push.objects.filter(pk=key).select_related("subscription__player").first()) is None:
        return
    device, now = leased.subscription, timezone.now()
    player = device.player
    if not (player.is_active and device.endpoint) or device.has_lost_its_grant():
        actions.lapse(Subscription.objects.filter(pk=device.pk))
        return
    together = device.pushes.filter(tag=leased.tag).order_by("pk")
    pushes = list(together.select_related("game__white", "game__black", "challenge__challenger"))
    with in_language(player.language):
        current = _still_news(pushes, player, now)
        _rows([push for push in pushes if push not in current]).delete()
        if not current:
            return
        if (release := min(_release(push, player, now) for push in current)) > now:
            _rows(list(current)).update(due_at=release, is_held=True)
        elif device.paused_until and device.paused_until > now:
            _rows(list(current)).update(due_at=device.paused_until, is_held=False)
        elif _is_one_too_many(list(current), device):
            _rows(list(current)).delete()
        else:
            _send(current, device, now)


def _still_news(pushes: list[Push], player: Player, now: datetime) -> dict[Push, push_texts.News]:
    if not pushes or holding_back.is_muted(player, pushes[0].game_id):
        return {}
    latest = {(push.topic, push.details.get("event")): push for push in pushes if _expiry(push) > now}
    return {push: news for push in latest.values() if (news := push_texts.news_of(push, player))}


def _expiry(push: Push) -> datetime:
    return push.created_at + (TEST_LIFETIME if push.topic == Push.TEST else LIFETIME)


def _release(push: Push, player: Player, now: datetime) -> datetime:
    if push.topic == Push.TEST:
        return now
    notice = Notice(Topic(push.topic), holding_back.stored_urgency(push.details), player, now, push.game)
    return holding_back.after_quiet_hours(notice, now)


def _is_one_too_many(pushes: list[Push], device: Subscription) -> bool:
    """Counts the kinds that another player can cause at will: challenges, and chat after a game."""
    push = pushes[0]
    if len(pushes) > 1 or push.attempts:
        return False
    if push.topic == Topic.CHALLENGE and push.challenge:
        cause = str(push.challenge.challenger_id)
    elif push.topic == Topic.CHAT and push.game and not push.game.is_active:
        cause = push.tag
    else:
        return False
    return bool(count_request("push", f"{device.pk}:{cause}", OF_A_KIND_A_DAY, 24 * 3600))


def _send(current: dict[Push, push_texts.News], device: Subscription, now: datetime) -> None:
    from games.messaging.push import protocol  # here, so that only a process that sends loads its libraries

    pushes, shown = list(current), push_texts.notification(current, device.player)
    payload = {
        "title": shown.title,
        "body": shown.body,
        "url": absolute(shown.path),
        "tag": pushes[0].tag,
        "language": get_language(),
        "waiting": lists.games_of(device.player, lists.MY_TURN).count(),
    }
    urgent = any(push.topic != Topic.CHAT for push in pushes)  # chat need not wake a sleeping phone
    try:
        answer = protocol.post(
            device, payload, tag=pushes[0].tag, keep_for=_keep_for(pushes, now), urgent=urgent
        )
    except outbound.Undeliverable as error:
        _settle(pushes, device, outbound.Answer(0), str(error))
    else:
        _settle(pushes, device, answer, f"HTTP {answer.status}")


def _keep_for(pushes: list[Push], now: datetime) -> timedelta:
    """How long the push service waits for a device that is off. A turn is no news after its deadline."""
    end, game = max(map(_expiry, pushes)), pushes[0].game
    is_of_a_turn = all(push.topic in (Topic.TURN, Topic.REMINDER) for push in pushes)
    if is_of_a_turn and game and game.deadline and game.deadline > now:
        end = min(end, game.deadline)
    return end - now


def _settle(pushes: list[Push], device: Subscription, answer: outbound.Answer, outcome: str) -> None:
    # The device may have been given a new endpoint meanwhile, of which this answer says nothing.
    same_device = Subscription.objects.filter(pk=device.pk, endpoint=device.endpoint)
    now, status = timezone.now(), answer.status
    if status in _GONE:
        actions.lapse(same_device)
    elif 200 <= status < 300:
        _rows(pushes).delete()
        same_device.update(last_sent_at=now, failure="")
    elif status in _TRY_LATER or status >= 500:
        attempts = max(push.attempts for push in pushes)
        retry_at = now + max(backoff.wait_after(attempts, backoff.FOR_RECEIVERS), answer.retry_after)
        _rows(pushes).update(attempts=attempts + 1, due_at=retry_at, is_held=False)
        device.pushes.filter(due_at__lt=retry_at).update(due_at=retry_at)  # they would fail as well
        same_device.update(failure=outcome, paused_until=now + answer.retry_after)
    else:
        _rows(pushes).delete()
        same_device.update(failure=outcome)


def _rows(pushes: list[Push]) -> QuerySet[Push]:
    return Push.objects.filter(pk__in=[push.pk for push in pushes])
