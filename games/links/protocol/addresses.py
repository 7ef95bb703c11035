"""A club's address as an operator types it, and what its site says of itself."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

import idna
from django.conf import settings
from django.utils.translation import gettext as _

from games.club.players.usernames import MAX_HOST_LENGTH
from games.core import outbound
from games.core.refusal import Refusal
from games.links.protocol import messages

MAX_ANSWER_BYTES = 16 * 1024

_HOST = re.compile(r"(?=.*[.:])[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?")


def site_url(text: str) -> str:
    """Also takes a bare name, and the address of any page of the site."""
    text = text.strip()[: outbound.MAX_URL_LENGTH]
    scheme = host = ""
    with suppress(ValueError):
        url = urlsplit(text if "://" in text else f"https://{text}")
        scheme, name = url.scheme, idna.encode(url.hostname or "", uts46=True).decode()
        host = name if url.port in (None, {"http": 80, "https": 443}.get(scheme)) else f"{name}:{url.port}"
    if scheme not in ("http", "https") or len(host) > MAX_HOST_LENGTH or not _HOST.fullmatch(host):
        raise Refusal("invalid_request", _("Give the club's address, such as https://gala.example.org."))
    if scheme == "http" and not settings.GALA_WEBHOOKS_ALLOW_PRIVATE:
        raise Refusal("invalid_request", _("A linked club's address must begin with https://."))
    if host == host_of(settings.GALA_SITE_URL):
        raise Refusal("invalid_request", _("That is this club's own address."))
    return outbound.checked_url(f"{scheme}://{host}")


def host_of(url: str) -> str:
    return urlsplit(url).netloc


def fetch_club(url: str) -> messages.Message:
    """Its name and its key, from the site itself. Call it outside a transaction."""
    try:
        answer = outbound.request("GET", url + messages.CLUB_PATH, None, {}, read=MAX_ANSWER_BYTES)
    except outbound.Undeliverable as error:
        message = _("{url} cannot be reached. {reason}")
        raise Refusal("club_unreachable", message.format(url=url, reason=_(str(error)))) from None
    try:
        club = messages.read(answer.body if answer.status == 200 else b"", "club")
    except Refusal:
        message = _("{url} does not answer as a club that can be linked. It may need a newer version.")
        raise Refusal("club_unreachable", message.format(url=url)) from None
    if club["url"] != url:
        raise Refusal(
            "club_unreachable", _("That site gives its address as {url}. Use that.").format(url=club["url"])
        )
    return club
