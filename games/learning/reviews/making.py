"""Makes the reviews that were asked for, one at a time, with players taking turns."""

import logging
import time
from datetime import datetime, timedelta
from functools import partial

from django.db.models import BigIntegerField, Case, Value, When
from django.utils import timezone

from games.club.players.models import Player
from games.core.fair_queue import FairQueue
from games.core.side_process import side_process
from games.core.sweeps import Due
from games.core.wakeups import wake
from games.learning.models import LineReview, Mistake, Review
from games.rules.side import Side

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # renewed with each report of progress
AFTER_A_FAILURE = timedelta(minutes=10)
SECONDS_BETWEEN_REPORTS = 1

_queue = FairQueue(threads=1, each=1, lease=LEASE)

DUE, LINES_DUE = Due(Review.objects.all()), Due(LineReview.objects.all())


def make_due() -> None:
    """All who have no account take their turns as one, since a script can pass for many of them."""
    is_a_member_s = When(asked_by__kind__in=Player.MEMBER_KINDS, then="asked_by")
    owner = Case(is_a_member_s, default=0, output_field=BigIntegerField())
    _queue.work_through(DUE.rows.annotate(owner=owner), partial(_make, Review))
    if not DUE.by(timezone.now()).filter(asked_by__kind__in=Player.MEMBER_KINDS).exists():
        _queue.work_through(LINES_DUE.rows.annotate(owner=Value(0)), partial(_make, LineReview))


def _make(model: type[Review | LineReview], key: str, lease_end: datetime) -> None:
    for review in model.objects.filter(pk=key):
        try:
            _fill_in(review)
        except Exception:
            logger.exception("Put off the review of %s", key)
            _update(review, due_at=timezone.now() + AFTER_A_FAILURE)


def _fill_in(review: Review | LineReview) -> None:
    # Imported here, so that only this worker loads the engine's tables.
    from games.engine.review.whole_game import review_game

    reported_at = time.monotonic()

    def report(share: float) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at >= SECONDS_BETWEEN_REPORTS:
            reported_at = time.monotonic()
            _update(review, percent=int(100 * share), due_at=timezone.now() + LEASE)

    replay = review.replay()
    with side_process() as process:
        made = review_game(replay, lambda *call: process.submit(*call).result(), report)
    findings = []
    for each in made.mistakes:
        moves, why = (each.played.text, each.better.text), each.reason
        black_starts = replay.positions[0].turn is Side.BLACK
        findings.append(
            vars(
                Mistake(each.ply, *moves, each.loss, why.code, why.moves, black_starts, why.subject, why.line)
            )
        )
    _update(review, percent=100, due_at=None, scores=made.scores, findings=findings)
    wake("games.learning.tasks.coach")


def _update(review: Review | LineReview, **values: object) -> None:
    """Leaves it alone if another worker has finished it, or if it was replaced meanwhile."""
    same = type(review).objects.filter(pk=review.pk, ply=review.ply, asked_at=review.asked_at)
    same.filter(due_at__isnull=False).update(**values)
