"""Tells automatic mail from a person's, and reads what a delivery report says."""

import re
from email.message import Message

from games.mail import bounces
from games.mail.inbound.parsing import addresses, header, subject
from games.mail.models import Letter
from games.mail.models.letter import KEY_LENGTH

# X-Auto-Response-Suppress is not among these: Exchange puts it on people's mail too.
_ROBOT_HEADERS = (
    "X-Autoreply",
    "X-Autorespond",
    "X-Auto-Reply-From",
    "X-Mail-Autoreply",
    "X-Failed-Recipients",
)
_DAEMONS = re.compile(r"(mailer.?daemon|postmaster|no.?reply|do.?not.?reply)(@|$)")
_ROBOT_SUBJECT = re.compile(
    r"\W*(auto(matic)?[ -]?(reply|respons)|out of (the )?office|failure notice|undeliver)", re.IGNORECASE
)
_OUR_MESSAGE_ID = re.compile(rb"<([a-z0-9]{%d})@" % KEY_LENGTH)
_SEARCHED = 200_000


def is_automatic(message: Message, envelope_sender: str | None) -> bool:
    return bool(
        _is_report(message)
        or envelope_sender in ("", "<>")
        or header(message, "Return-Path").replace(" ", "") == "<>"
        or not re.match(r"no\b|$", header(message, "Auto-Submitted").lower())
        or header(message, "Precedence").lower() in ("bulk", "junk", "list", "auto_reply")
        or header(message, "X-Apple-Action").lower() == "vacation"
        or any(name in message for name in _ROBOT_HEADERS)
        or _ROBOT_SUBJECT.match(subject(message))
    )


def score_report(message: Message, raw: bytes) -> None:
    """A report counts only if it quotes the Message-ID of one of our letters, which nobody can guess."""
    text = raw[:_SEARCHED]
    if _is_report(message) and (verdict := _verdict(message, text)):
        keys = [key.decode() for key in _OUR_MESSAGE_ID.findall(text)[:20]]
        if letter := Letter.objects.filter(key__in=keys).order_by("pk").last():
            bounces.score(letter, verdict)


def _is_report(message: Message) -> bool:
    is_daemon = any(map(_DAEMONS.match, addresses(message, "From")))
    return is_daemon or message.get_content_type() == "multipart/report"


def _verdict(message: Message, text: bytes) -> bounces.Verdict | None:
    if re.search(rb"(?im)^feedback-type: *abuse", text):
        return bounces.COMPLAINT
    if (
        re.search(rb"(?im)^action: *(delayed|delivered|relayed|expanded)", text)
        or "delay" in subject(message).lower()
    ):
        return None
    if re.search(rb"\b5\.1\.(?:[1236]|10)\b", text):
        return bounces.NO_SUCH_MAILBOX
    has_failed = "X-Failed-Recipients" in message or re.search(rb"(?im)^action: *failed|\b55[0-4][ :-]", text)
    return bounces.REFUSED if has_failed else None
