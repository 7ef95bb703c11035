"""How much time is left until a deadline. `live/countdowns.js` keeps them up to date."""

import json
import math
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def time_left(deadline: datetime) -> str:
    """Such as "2 days, 3 hours left"."""
    days, hours, minutes = _days_hours_minutes(deadline)
    units = [
        days and ngettext("{count} day", "{count} days", days).format(count=days),
        hours and ngettext("{count} hour", "{count} hours", hours).format(count=hours),
        minutes and ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes),
    ]
    words = ", ".join(unit for unit in units if unit)
    return _("{time} left").format(time=words) if words else _("Out of time")


def short_time_left(deadline: datetime) -> str:
    """Such as "2d 3h"."""
    days, hours, minutes = _days_hours_minutes(deadline)
    if not (days or hours or minutes):
        return _("Out of time")
    pattern = _short_patterns()["hours" if not days else "days" if hours else "whole"]
    return pattern.format(days=days, hours=hours, minutes=minutes)


def countdown(deadline: datetime) -> SafeString:
    """`time_left` for a clock that is running."""
    return format_html('<span data-seconds-left="{}">{}</span>', _seconds(deadline), time_left(deadline))


def short_countdown(deadline: datetime) -> SafeString:
    """`short_time_left` for a clock that is running."""
    return format_html(
        '<span data-seconds-left="{}" data-patterns="{}">{}</span>',
        _seconds(deadline),
        json.dumps(_short_patterns()),
        short_time_left(deadline),
    )


def _short_patterns() -> dict[str, str]:
    return {"whole": _("{days}d"), "days": _("{days}d {hours}h"), "hours": _("{hours}h {minutes}m")}


def _seconds(deadline: datetime) -> int:
    return math.ceil((deadline - timezone.now()).total_seconds())


def _days_hours_minutes(deadline: datetime) -> tuple[int, int, int]:
    """All are 0 once time is up. From a day on, minutes are left out."""
    # Rounded up to the minute, or a fresh turn of three days would read as two days and 23 hours.
    total = max(math.ceil((deadline - timezone.now()) / timedelta(minutes=1)), 0)
    days, minutes = divmod(total, 24 * 60)
    return days, minutes // 60, 0 if days else minutes % 60
