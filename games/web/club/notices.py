"""The privacy notice, the imprint and how to reach the club."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.club.models.club import the_club
from games.club.rich_text import as_html
from games.core.idempotency import attempts
from games.desk.personal_data import sign_ups
from games.learning.reviews import of_lines
from games.links.models import Link
from games.messaging.mail import retention
from games.messaging.push import browsers, sending
from games.messaging.webhooks import delivery
from games.play import feed
from games.play.bots import practice
from games.play.guests import seating


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    club = the_club()
    context = {
        "club": club,
        "text": as_html(club.privacy),
        "days": {name: period.days for name, period in _periods().items()},
        "was_ever_linked": Link.objects.filter(linked_at__isnull=False).exists(),
        "attempts_logged": delivery.LOGGED,
    }
    return render(request, "web/club/privacy.html", context)


@require_safe
def contact(request: HttpRequest) -> HttpResponse:
    return render(
        request, "web/club/notice.html", {"title": _("Contact"), "text": as_html(the_club().contact)}
    )


@require_safe
def imprint(request: HttpRequest) -> HttpResponse:
    return render(
        request, "web/club/notice.html", {"title": _("Imprint"), "text": as_html(the_club().imprint)}
    )


def _periods() -> dict[str, timedelta]:
    """The very values by which things are deleted, so that the notice cannot fall behind them."""
    cookies = (settings.LANGUAGE_COOKIE_AGE, settings.CSRF_COOKIE_AGE, browsers.COOKIE_AGE)
    return {
        "outgoing": retention.KEEP_OUTGOING,
        "incoming": retention.KEEP_INCOMING,
        "events": feed.KEPT_FOR,
        "answers": attempts.KEPT_FOR,
        "visitors": practice.VISITORS_KEPT_FOR,
        "guests": seating.KEPT_FOR,
        "line_reviews": of_lines.KEPT_FOR,
        "sign_ups": sign_ups.KEPT_FOR,
        "pushes": sending.LIFETIME,
        "session": timedelta(seconds=settings.SESSION_COOKIE_AGE),
        "cookies": timedelta(seconds=max(cookies)),
    }
