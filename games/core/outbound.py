"""Connects to a host that a user has named, and to nothing inside the server's own network."""

import ipaddress
import re
import socket
import ssl
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import timedelta
from http.client import HTTPConnection, HTTPException
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit, urlunsplit

from django.conf import settings
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.core.refusal import Refusal

MAX_URL_LENGTH = 500
TIMEOUT = 10  # seconds, for the whole exchange
LONGEST_RETRY_AFTER = timedelta(days=1)

_PRIVATE = gettext_noop("That is a private or loopback address, which this site does not post to.")
_GLOBAL_IPV6 = ipaddress.ip_network("2000::/3")


class Undeliverable(Exception):
    pass


class PrivateAddress(OSError):
    pass


class Answer(NamedTuple):
    status: int  # 0 if there was no answer
    retry_after: timedelta = timedelta()  # how long the receiver has asked to be left alone
    body: bytes = b""


def checked_url(text: str, longest: int = MAX_URL_LENGTH) -> str:
    """Refuses a URL that is plainly wrong. The IP address behind it is checked at each connection."""
    text = text.strip()
    try:
        url = urlsplit(text)
        is_whole = url.scheme in ("http", "https") and url.hostname and url.port != 0 and not url.username
    except ValueError:
        is_whole = False
    if not is_whole or len(text) > longest or not re.fullmatch(r"[!-~]+", text):
        raise Refusal(
            "invalid_request",
            _(
                "Give an http or https URL, in at most {most} ASCII characters, without a name or password."
            ).format(most=longest),
        )
    with suppress(ValueError):  # a name, not an address
        if not is_allowed("127.0.0.1" if url.hostname == "localhost" else str(url.hostname)):
            raise Refusal("invalid_request", _(_PRIVATE))
    return text


def is_allowed(text: str) -> bool:
    return is_public(text) or bool(settings.GALA_WEBHOOKS_ALLOW_PRIVATE)


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    # Outside that range, and in these two tunnels, an IPv6 address can stand for any IPv4 one.
    if isinstance(address, ipaddress.IPv6Address) and (
        address not in _GLOBAL_IPV6 or address.sixtofour or address.teredo
    ):
        return False
    return address.is_global and not address.is_multicast


def post(text: str, body: bytes, headers: Mapping[str, str]) -> Answer:
    """It does not read the response's body."""
    return request("POST", text, body, headers)


def request(
    method: str, text: str, body: bytes | None, headers: Mapping[str, str], *, read: int = 0
) -> Answer:
    """It follows no redirect, and reads at most so many bytes of the response's body."""
    url = urlsplit(text)
    port = url.port or (443 if url.scheme == "https" else 80)
    try:
        with connect(str(url.hostname), port, TIMEOUT) as plain, plain.dup() as handle:
            # The timeout applies to each read, so a receiver that answers very slowly has to be cut off.
            was_cut = threading.Event()
            cutter = threading.Timer(TIMEOUT, _cut, [handle, was_cut])
            cutter.start()
            try:
                return _exchange(plain, method, url, body, headers, read)
            finally:
                cutter.cancel()
                # It timed out, whatever error the closed socket caused.
                if was_cut.is_set():
                    raise TimeoutError
    except PrivateAddress:
        raise Undeliverable(_PRIVATE) from None
    except TimeoutError:
        raise Undeliverable(f"No answer within {TIMEOUT} seconds.") from None
    except ssl.SSLCertVerificationError as error:
        raise Undeliverable(f"Its certificate was refused: {error.verify_message}"[:200]) from None
    except (OSError, HTTPException, UnicodeError) as error:
        raise Undeliverable(f"No answer ({type(error).__name__}).") from None


def connect(host: str, port: int, timeout: float) -> socket.socket:
    """Resolves the name once and connects to the address that was checked, so that DNS cannot swap it."""
    failure: OSError = PrivateAddress(f"{host} has a private or loopback address.")
    for family, kind, _protocol, _name, address in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[
        :3
    ]:
        if is_allowed(str(address[0])):
            connection = socket.socket(family, kind)
            connection.settimeout(timeout)
            try:
                connection.connect(address)
                return connection
            except OSError as error:
                connection.close()
                failure = error
    raise failure


def _exchange(
    plain: socket.socket,
    method: str,
    url: SplitResult,
    body: bytes | None,
    headers: Mapping[str, str],
    read: int,
) -> Answer:
    with closing(HTTPConnection(str(url.hostname), url.port)) as connection:
        is_tls = url.scheme == "https"
        connection.sock = (
            ssl.create_default_context().wrap_socket(plain, server_hostname=url.hostname) if is_tls else plain
        )
        target = urlunsplit(("", "", url.path or "/", url.query, ""))
        connection.request(method, target, body, {"Host": url.netloc, **headers})
        with connection.getresponse() as response:
            wait = _retry_after(response.headers.get("Retry-After", "").strip())
            return Answer(response.status, wait, response.read(read))


def _retry_after(header: str) -> timedelta:
    """The header holds a number of seconds or a date (RFC 9110, 10.2.3). Anything else asks for no wait."""
    if header.isdecimal():
        seconds = float(header)
    else:
        seconds = (parse_http_date_safe(header) or 0) - timezone.now().timestamp()
    return timedelta(seconds=min(max(seconds, 0), LONGEST_RETRY_AFTER.total_seconds()))


def _cut(connection: socket.socket, was_cut: threading.Event) -> None:
    was_cut.set()
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
