"""Beat asks one question for all sweeps. Every other test's `work()` relies on the same conditions."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from gala_site import tasks
from gala_site.celery import app
from gala_site.settings.schedule import CHORES, SWEEP_SECONDS, SWEEPS
from games.play.models import Heartbeat
from tests.support.people import work


def started(seconds):
    with patch.object(app, "send_task") as broker:
        tasks.start_sweeps(seconds)
    return [call.args[0] for call in broker.call_args_list]


def test_every_task_is_in_the_schedule_or_is_asked_for():
    app.loader.import_default_modules()
    ours = {name for name in app.tasks if not name.startswith("celery.")}
    scheduled = {*CHORES, *(task for sweeps in SWEEPS.values() for task in sweeps)}
    assert ours ^ scheduled == {"gala_site.tasks.start_sweeps", "gala_site.tasks.answer_ping"}


@pytest.mark.parametrize("seconds", SWEEPS)
def test_an_idle_site_starts_nothing(clock, game, seconds):
    work()
    assert started(seconds) == []


def test_only_what_is_due_is_started_and_the_heartbeat_goes_on(clock, game):
    assert started(SWEEP_SECONDS) == ["games.play.tasks.dispatch_events"]
    clock.shift(timedelta(days=3))
    assert "games.play.tasks.sweep_clocks" in started(SWEEP_SECONDS)
    assert Heartbeat.objects.get().at == timezone.now()
