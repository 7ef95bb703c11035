"""Reads replies from an ordinary mailbox.

It goes by UID and not by the Seen flag, so that somebody who looks into the mailbox loses nobody's move.
"""

import imaplib
import logging
import ssl
import time
from datetime import UTC, datetime, timedelta
from urllib.parse import unquote, urlsplit

import imap_tools
from django.conf import settings
from django.utils import timezone

from games.mail.inbound.reading import parsing
from games.mail.inbound.receiving import receive
from games.mail.models import MailboxMark

logger = logging.getLogger(__name__)

TIMEOUT = 20
FIRST_LOOK_BACK = timedelta(days=14)


def poll() -> None:
    if not settings.GALA_IMAP_URL:
        return
    url = urlsplit(settings.GALA_IMAP_URL)
    user, folder = unquote(url.username or ""), unquote(url.path.strip("/")) or "INBOX"
    try:
        with _connect(url.scheme, url.hostname or "", url.port).login(
            user, unquote(url.password or ""), folder
        ) as box:
            mark, _ = MailboxMark.objects.get_or_create(mailbox=f"{user}@{url.hostname}/{folder}")
            _read_new(box, mark, folder)
    except (OSError, imaplib.IMAP4.error, imap_tools.ImapToolsError) as error:
        logger.warning("Could not read the mailbox of GALA_IMAP_URL: %s", error)


def _connect(scheme: str, host: str, port: int | None) -> imap_tools.BaseMailBox:
    if scheme == "imap":
        return imap_tools.MailBoxUnencrypted(host, port or 143, TIMEOUT)
    # Without a context of its own, imaplib checks no certificate.
    if scheme == "imap+tls":
        return imap_tools.MailBoxStartTls(
            host, port or 143, TIMEOUT, ssl_context=ssl.create_default_context()
        )
    return imap_tools.MailBox(host, port or 993, TIMEOUT, ssl_context=ssl.create_default_context())


def _read_new(box: imap_tools.BaseMailBox, mark: MailboxMark, folder: str) -> None:
    began = timezone.now()
    validity = box.folder.status(folder, ["UIDVALIDITY"])["UIDVALIDITY"]
    if validity != mark.uid_validity:
        mark.uid_validity, mark.last_uid = validity, 0  # whatever is read twice is stored once
    since = ((mark.read_until or began) - FIRST_LOOK_BACK).date()
    box.client.noop()  # so that the server counts in what has arrived since the folder was opened
    for uid in sorted(map(int, box.uids(imap_tools.AND(uid=f"{mark.last_uid + 1}:*", date_gte=since)))):
        if uid > mark.last_uid:  # an IMAP range always includes the newest mail, even an old one
            _read(box, str(uid))
            mark.last_uid = uid
            mark.save()
    mark.read_until = began
    mark.save()


def _read(box: imap_tools.BaseMailBox, uid: str) -> None:
    # imap-tools gives neither the time of arrival nor the bytes as they came.
    status, parts = box.client.uid("FETCH", uid, f"(INTERNALDATE BODY.PEEK[]<0.{parsing.MAX_BYTES + 1}>)")
    if status != "OK":
        raise imaplib.IMAP4.error(f"FETCH answered {status}")
    raw = next((part[1] for part in parts if isinstance(part, tuple)), None)
    if raw is None:
        return  # it was deleted meanwhile
    attributes = b" ".join(part[0] if isinstance(part, tuple) else part for part in parts)
    arrived = imaplib.Internaldate2tuple(attributes)
    try:
        receive(raw, arrived_at=datetime.fromtimestamp(time.mktime(arrived), UTC) if arrived else None)
    except parsing.Unacceptable as error:
        logger.warning("Passed over mail %s in the mailbox: %s", uid, error)
    else:
        box.client.uid("STORE", uid, "+FLAGS", r"(\Seen)")
