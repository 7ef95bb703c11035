"""The routes /healthz and /readyz, and the page for a server error."""

import sys
from collections.abc import Callable, Sequence
from datetime import timedelta

from django.conf import settings
from django.db import Error, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views import defaults

from gala_site.operations import metrics
from gala_site.operations.backlogs import overdue, since_the_last_sweep
from games.core.rate_limits import is_proxy_ignored
from games.messaging.mail import mail_settings
from games.messaging.mail.club_mailbox import status
from games.messaging.mail.failures.alerts import our_failures_since
from games.messaging.mail.inbound.downtime import listener_takes_mail
from games.messaging.mail.models import MailboxFault, MailboxMark

Handler = Callable[[HttpRequest], HttpResponse]

STALE_SWEEP = timedelta(minutes=1)
RECENT_REFUSAL = timedelta(hours=1)
OLD_BACKLOG = timedelta(minutes=15)


def health_middleware(get_response: Handler) -> Handler:
    """Answers the health routes before Django's host check, since probes call a server by its IP."""
    probes: dict[str, Handler] = {"/healthz": _health, "/readyz": _readiness, "/metrics": metrics.answer}

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in probes:
            return get_response(request)
        try:
            return probes[request.path](request)
        except Error:
            return _verdict(["The database does not answer."])

    return middleware


def _health(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    response = _verdict([])
    if is_proxy_ignored(request.META):
        response["Gala-Proxy-Ignored"] = "true"  # for `gala doctor`, which asks through the proxy
    return response


def _readiness(request: HttpRequest) -> HttpResponse:
    return _verdict(work_faults() + _mail_server_faults(), _about_the_mailbox())


def _about_the_mailbox() -> list[str]:
    """Anybody may read this, so it names no address or server."""
    configured = mail_settings.current()
    if configured.holds_mail:
        return ["Mail is held until an operator has set up a mailbox on the desk."]
    if configured.imap is None:
        return []
    times = {"read": status.last_read_at(), "written to": status.last_written_at()}
    return [
        f"Mailbox last {what}: {f'{at:%Y-%m-%dT%H:%M:%SZ}' if at else 'never'}" for what, at in times.items()
    ]


def _mail_server_faults() -> list[str]:
    faults = []
    if our_failures_since(timezone.now() - RECENT_REFUSAL).exists():
        faults.append("Mail is refused because of this site's set-up. Run `gala doctor`.")
    if mail_settings.current().imap and MailboxFault.objects.exists():
        faults.append("The mailbox, or a mail in it, cannot be read. Run `gala doctor`.")
    return faults


def work_faults(*, counts_waiting_mail: bool = True) -> list[str]:
    """Signs that a part of the site itself has stopped, or is behind."""
    now = timezone.now()
    silence = since_the_last_sweep(now)
    faults = ["The clocks are not being swept."] if silence is None or silence > STALE_SWEEP else []
    if settings.GALA_SMTP_LISTEN and not listener_takes_mail(now - STALE_SWEEP):
        faults.append("The mail listener is not taking mail.")
    configured = mail_settings.current()
    unread = MailboxMark.objects.filter(read_until__lt=now - OLD_BACKLOG)
    if configured.imap and unread.exists() and not MailboxFault.objects.exists():
        faults.append("Overdue: reading the mailbox.")
    late = overdue(now, OLD_BACKLOG)
    # Held mail is no fault: the site is working, and only waits for its mailbox.
    if configured.holds_mail or not counts_waiting_mail:
        late = [name for name in late if not name.endswith("letters")]
    return faults + [f"Overdue: {name.replace('_', ' ')}." for name in late]


def _verdict(faults: list[str], notes: Sequence[str] = ()) -> HttpResponse:
    text = "\n".join([*(faults or ["ok"]), *notes]) + "\n"
    return HttpResponse(text, status=503 if faults else 200, content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    """The usual error page, with a status that says "try again" if the cause is the database."""
    response = defaults.server_error(request)
    if isinstance(sys.exception(), OperationalError):
        response.status_code = 503
    return response
