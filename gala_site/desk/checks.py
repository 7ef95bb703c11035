"""Gives the desk the doctor's findings: the quick ones at once, and the rest from a worker."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import timedelta

from django.utils import timezone

from gala_site.operations.doctor import refusals, storage
from gala_site.operations.doctor.examination import Options, examine
from gala_site.operations.doctor.findings import Finding, failed, passed
from gala_site.operations.health import readiness_faults
from games.club.models import Checkup
from games.members import checkups

LEASE = timedelta(minutes=10)  # longer than any examination


def quick() -> list[checkups.Finding]:
    """Those that wait for no other process or server."""
    name, faults = "Background work", readiness_faults()
    work = (
        failed(name, " ".join(faults), "Read the site's log, and restart it.")
        if faults
        else passed(name, "Clocks are swept, and nothing is overdue.")
    )
    migrations = passed("Migrations", "The desk runs.")
    return _as_stored([work, refusals.check(migrations), storage.disk(), storage.backup()])


def examine_if_asked() -> None:
    now = timezone.now()
    due = Checkup.objects.filter(due_at__lte=now)
    if due.exists() and due.update(due_at=now + LEASE):
        keep(list(examine(Options())))


def keep(findings: Iterable[Finding]) -> None:
    checkups.store(_as_stored(findings), timezone.now())


def _as_stored(findings: Iterable[Finding]) -> list[checkups.Finding]:
    return [asdict(each) | {"status": each.status.value} for each in findings]
