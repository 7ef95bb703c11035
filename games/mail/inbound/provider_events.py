"""What django-anymail reports from a provider's webhooks."""

import logging
from typing import Any

from anymail.signals import AnymailInboundEvent, AnymailTrackingEvent, EventType, RejectReason

from games.mail import bounces
from games.mail.inbound import parsing
from games.mail.inbound.receiving import receive
from games.mail.models import Letter

logger = logging.getLogger(__name__)


def on_mail(event: AnymailInboundEvent, **signal: Any) -> None:
    message = event.message
    try:
        # Some providers leave the sender blank when they do not know it, which is no null sender.
        receive(
            message.as_bytes(),
            list(filter(None, [message.envelope_recipient])),
            message.envelope_sender or None,
        )
    except (parsing.Unacceptable, RecursionError) as error:
        logger.warning("Passed over a mail from the provider: %s", error)  # an error would make it try again


def on_report(event: AnymailTrackingEvent, **signal: Any) -> None:
    if event.event_type == EventType.COMPLAINED:
        verdict = bounces.COMPLAINT
    elif event.event_type in (EventType.BOUNCED, EventType.REJECTED):
        is_unknown = event.reject_reason in (RejectReason.BOUNCED, RejectReason.INVALID)
        verdict = bounces.NO_SUCH_MAILBOX if is_unknown else bounces.REFUSED
    else:
        return
    # Providers rewrite Message-IDs, so the report counts against the latest letter to that address.
    sent = Letter.objects.filter(status__in=[Letter.Status.SENT, Letter.Status.BOUNCED])
    if letter := sent.filter(address=(event.recipient or "").lower()).order_by("settled_at").last():
        bounces.score(letter, verdict)
