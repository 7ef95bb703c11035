"""Whether other servers have lately refused mail for a reason that lies with this site."""

from datetime import timedelta

from django.utils import timezone

from gala_site.operations.doctor.findings import Finding, failed, needs, passed
from games.messaging.mail.failures.alerts import our_failures_since

NAME = "Refused mail"


def check(migrations: Finding) -> Finding:
    if not migrations.has_passed:
        return needs(NAME, migrations)
    failures = our_failures_since(timezone.now() - timedelta(days=1))
    if failures.exists() and (latest := failures.first()):
        seen = (
            f"{failures.count()} in the last day through this site's set-up. The latest: {latest.diagnosis}"
        )
        return failed(
            NAME, seen, "Mend what that answer names. Players who missed a turn mail get more time."
        )
    return passed(NAME, "None in the last day through this site's set-up.")
