"""Scores the mail that comes back, and stops writing to an address that is dead."""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.mail import policy
from games.mail.models import Letter
from games.mail.outbox import post
from games.players.locking import lock_acting_player
from games.players.models import Player
from games.players.refusal import Refusal


class Verdict(NamedTuple):
    points: int
    remark: str


DEAD_AT = 4
WINDOW = timedelta(days=30)
REFUSED = Verdict(1, gettext_noop("Your mail server refused it."))
NO_SUCH_MAILBOX = Verdict(2, gettext_noop("Your mail server knows no such address."))
COMPLAINT = Verdict(DEAD_AT, gettext_noop("It was reported as spam."))

TEST_MAILS_AN_HOUR = 5


@transaction.atomic
def score(letter: Letter, verdict: Verdict) -> None:
    """A letter counts once, however often it is reported."""
    Letter.objects.filter(pk=letter.pk, bounce_points__lt=verdict.points).update(
        status=Letter.Status.BOUNCED, bounce_points=verdict.points, remark=verdict.remark
    )
    recent = Letter.objects.filter(address=letter.address, created_at__gt=timezone.now() - WINDOW)
    if recent.aggregate(points=Sum("bounce_points", default=0))["points"] >= DEAD_AT:
        if letter.player_id:
            Player.objects.filter(pk=letter.player_id, email__iexact=letter.address).update(
                dead_address=letter.address
            )
        else:
            policy.never_invite(letter.address)


@transaction.atomic
def send_test_mail(player: Player) -> None:
    """It also gives a dead address a clean slate."""
    lock_acting_player(player)
    last_hour = player.letters.filter(
        kind=Letter.Kind.TEST, created_at__gt=timezone.now() - timedelta(hours=1)
    )
    if last_hour.count() >= TEST_MAILS_AN_HOUR:
        raise Refusal(
            "limit_reached", _("You can send {most} test mails an hour.").format(most=TEST_MAILS_AN_HOUR)
        )
    revive(player)
    post(Letter(kind=Letter.Kind.TEST, player=player))


def revive(player: Player) -> None:
    if player.dead_address:
        Letter.objects.filter(address=player.dead_address).update(bounce_points=0)
        player.dead_address = ""
        player.save(update_fields=["dead_address"])
