"""Whose fault it is that a mail failed. Every refusal, bounce and provider's report is sorted here. Pure.

Servers use the status codes of RFC 3463 loosely, so their words count too.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext_noop


class Blame(StrEnum):
    ADDRESS = "address"
    SITE = "site"
    TEMPORARY = "temporary"


class Failure(NamedTuple):
    blame: Blame
    remark: str  # for the player
    points: int = 0  # against the address


POINTS_THAT_STOP_MAIL = 4

REFUSED = Failure(Blame.ADDRESS, gettext_noop("Your mail server refused it."), 1)
MAILBOX_FULL = Failure(Blame.ADDRESS, gettext_noop("Your mailbox is full."), 1)
NO_SUCH_MAILBOX = Failure(Blame.ADDRESS, gettext_noop("Your mail server knows no such address."), 2)
COMPLAINT = Failure(Blame.ADDRESS, gettext_noop("It was reported as spam."), POINTS_THAT_STOP_MAIL)
SUPPRESSED = Failure(
    Blame.ADDRESS, gettext_noop("Our mail provider no longer sends to this address."), POINTS_THAT_STOP_MAIL
)
OUR_SETUP = Failure(Blame.SITE, gettext_noop("It failed through a fault of this site, not of your address."))
NOT_TAKEN = Failure(Blame.TEMPORARY, gettext_noop("The mail server did not take it."))
DEFERRED = Failure(Blame.TEMPORARY, gettext_noop("Your mail server cannot take mail just now."))

_READ = 3000  # characters

_STATUS = re.compile(r"(?<![\d.])([45]\.[0-7]\.\d{1,3})(?!\.?\d)")
_REPLY_CODE = re.compile(r"(?<![\w.:+-])([45][0-7]\d)[ :-]")
_ADDRESS_OR_LINK = re.compile(r"(?<!\S)\S*(?:@|://)\S*")

_UNKNOWN_MAILBOX_STATUSES = {"1.1", "1.2", "1.3", "1.6", "1.10", "2.1", "4.4", "7.13", "7.17", "7.18"}
_OUR_STATUSES = re.compile(r"1\.0|2\.3|3\.4|[67]\.\d+")

_SENDER_WORDS = re.compile(
    r"sender(?:'s)? (?:address|domain|verif|ip|(?:is |was )?(?:rejected|denied|blocked|not |unknown))"
    r"|mail from(?::| command| domain| address)|from address"
    r"|(?:invalid|unknown|bad|of|verify|unverified) sender|sending (?:domain|ip|quota|limit)"
    r"|client host|helo command|\b(?:spf|dkim|dmarc|ptr|rdns)\b|reverse (?:dns|hostname|lookup)"
    r"|\b(?:helo|ehlo) name|your (?:ip|host|server)\b|listed (?:at|in|on|by)\b|unauthori[sz]ed"
    r"|(?:mails|messages|recipients) (?:per|an?) (?:hour|day|minute)|(?:hourly|daily) (?:quota|limit)"
)
_UNKNOWN_MAILBOX_WORDS = re.compile(
    r"no such (?:local )?(?:user|mailbox|address|recipient|account|domain|person)|no mailbox|unrouteable"
    r"|(?:unknown|invalid|bad|not a valid) (?:local.part|user|recipient|mailbox|account|address|domain|host)"
    r"|(?:user|recipient|mailbox|account|address|domain|host)(?: name)?(?: is| was| has been)? "
    r"(?:unknown|invalid|not found|disabled|inactive|deactivated|closed|unavailable)"
    r"|(?:does not|doesn't|no longer) exist|(?:doesn't|does not) have an? \S+ account|couldn't be found"
)
_RECIPIENT_WORDS = re.compile(r"user|recipient|mailbox")
_FULL_WORDS = re.compile(r"quota|mailbox (?:is )?full|storage")
_POLICY_WORDS = re.compile(
    r"spam|(?:block|black|deny) ?list|\b(?:rbl|dnsbl)\b|reputation|\bblocked|virus|policy"
    r"|relay(?:ing)? (?:access )?(?:denied|not|prohib)|(?:unable|permitted) to relay|authenticat|starttls"
    r"|message size"
)


def classify(answer: str, otherwise: Failure) -> Failure:
    """Classifies a server's answer, or the diagnosis in a bounce.

    Returns `otherwise` if it names no cause.
    """
    text = " ".join(_ADDRESS_OR_LINK.sub("", answer[:_READ].lower()).split())
    statuses = _STATUS.findall(text)
    # A bounce often gives a general status first, and then the one that the other server named.
    status = next((each for each in statuses if not each.endswith(".0")), "".join(statuses[:1]))
    is_temporary, detail = (status or "".join(_REPLY_CODE.findall(text)[:1])).startswith("4"), status[2:]
    # Some servers also use the status "unknown mailbox" when it is the sender's mailbox that they do not
    # know.
    if _SENDER_WORDS.search(text) or detail in ("1.7", "1.8"):
        return OUR_SETUP
    if is_temporary:
        return DEFERRED
    if detail in _UNKNOWN_MAILBOX_STATUSES:
        return NO_SUCH_MAILBOX
    # With these statuses, the words "account" and "domain" refer to ours, not to the recipient's.
    if _OUR_STATUSES.fullmatch(detail) and not _RECIPIENT_WORDS.search(text):
        return OUR_SETUP
    if _UNKNOWN_MAILBOX_WORDS.search(text):
        return NO_SUCH_MAILBOX
    if detail == "2.2" or _FULL_WORDS.search(text):
        return MAILBOX_FULL
    return OUR_SETUP if _OUR_STATUSES.fullmatch(detail) or _POLICY_WORDS.search(text) else otherwise
