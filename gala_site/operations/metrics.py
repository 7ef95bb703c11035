"""Prometheus metrics. All come from the database, so every web process gives the same answer."""

import math
from collections.abc import Iterator, Mapping
from datetime import timedelta

from django.conf import settings
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from gala_site.operations.backlogs import backlogs, since_the_last_sweep
from games.api.common.authentication import bearer_secret
from games.mail.models import OutgoingMail
from games.play.models import Game, PlayedMove
from games.players.models import Player


def answer(request: HttpRequest) -> HttpResponse:
    token = settings.GALA_METRICS_TOKEN
    if not (token and constant_time_compare(bearer_secret(request.headers.get("Authorization", "")), token)):
        return HttpResponse(status=404)
    return HttpResponse(generate_latest(_Collector()), content_type=CONTENT_TYPE_LATEST)


class _Collector(Collector):
    def collect(self) -> Iterator[Metric]:
        now = timezone.now()
        behind, silence = backlogs(now), since_the_last_sweep(now)
        age = silence.total_seconds() if silence is not None else math.inf
        yield GaugeMetricFamily("gala_sweep_age_seconds", "Since the clocks were last swept.", age)
        yield _by(
            "queue", "gala_backlog", "Rows that are due.", {name: each.size for name, each in behind.items()}
        )
        ages = {name: each.age.total_seconds() for name, each in behind.items()}
        yield _by("queue", "gala_backlog_age_seconds", "How long the oldest has been due.", ages)
        yield _by(
            "status", "gala_games", "Games.", dict(Game.objects.values_list("status").annotate(Count("pk")))
        )
        mails = OutgoingMail.objects.filter(created_at__gt=now - timedelta(days=1)).values_list("status")
        yield _by(
            "status",
            "gala_letters_last_day",
            "Mail of the last 24 hours.",
            dict(mails.annotate(Count("pk"))),
        )
        players = Player.objects.filter(is_active=True).exclude(email="").count()
        yield GaugeMetricFamily("gala_players", "Open accounts.", players)
        # The highest id serves as the count, since counting would read the largest table.
        moves = PlayedMove.objects.aggregate(last=Max("pk", default=0))["last"]
        yield CounterMetricFamily("gala_moves", "Moves played.", moves)


def _by(label: str, name: str, meaning: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
