"""A raw message, read within limits."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses
from typing import Any, cast

from games.players.accounts import canonical_address

MAX_BYTES = 10 * 1024 * 1024
MAX_DEPTH = 20
MAX_PARTS = 500
MAX_LINES = 300_000  # twice what 10 MB of attachments take
MAX_HEADER = 4000
MAX_TEXT = 500_000

_NOT_CHARSETS = ("punycode", "idna")  # Python decodes these too, in quadratic time


class Unacceptable(ValueError):
    """The message is broken or passes a limit. Trying again will not help."""


def parse(raw: bytes) -> Message:
    if len(raw) > MAX_BYTES:
        raise Unacceptable("A mail may have at most 10 MB.")
    if max(raw.count(b"\n"), raw.count(b"\r")) > MAX_LINES:
        raise Unacceptable(f"A mail may have at most {MAX_LINES} lines.")
    parts = 0

    class Bounded(Message):
        depth = 0

        def attach(self, payload: Any) -> None:
            nonlocal parts
            parts, payload.depth = parts + 1, self.depth + 1
            if payload.depth > MAX_DEPTH or parts > MAX_PARTS:
                raise Unacceptable(
                    f"A mail may have at most {MAX_PARTS} parts, nested at most {MAX_DEPTH} deep."
                )
            super().attach(payload)

        def set_raw(self, name: str, value: Any) -> None:
            # The library takes quadratic time over some long headers, and none that we read is long.
            super().set_raw(name, value[:MAX_HEADER])

    with readable():
        return message_from_bytes(raw, Bounded)


@contextmanager
def readable() -> Iterator[None]:
    """The library raises all sorts of errors over broken headers. One such mail must not stop the others."""
    try:
        yield
    except (TypeError, ValueError, LookupError, AttributeError, RecursionError) as error:
        raise (
            error if isinstance(error, Unacceptable) else Unacceptable("The mail's structure is broken.")
        ) from None


def author(message: Message) -> str:
    """Blank unless there is exactly one. Real names hold commas and brackets that nobody has quoted."""
    in_angles = re.findall(r"<([^<>\s]+@[^<>\s]+)>", header(message, "From"))
    found = in_angles or addresses(message, "From")
    return canonical_address(found[0][:320]) if len(found) == len(message.get_all("From", [])) == 1 else ""


def header(message: Message, name: str) -> str:
    return storable(str(message.get(name, ""))).strip()


def subject(message: Message) -> str:
    with suppress(ValueError, LookupError, HeaderParseError):
        return str(make_header(decode_header(header(message, "Subject"))))
    return header(message, "Subject")


def addresses(message: Message, *names: str) -> list[str]:
    values = [storable(str(value)) for name in names for value in message.get_all(name, [])[:20]]
    # Comments nest, and the library follows them by recursion.
    pairs = (
        pair
        for value in values
        if value.count("(") < 50 and value.count(":") < 50
        for pair in getaddresses([value])
    )
    return [address.lower() for _, address in pairs if address]


def body(message: Message, subtype: str) -> str:
    """The sender's own text: attachments and forwarded mails are left out."""
    if message.get_content_disposition() == "attachment" or message.get_content_maintype() == "message":
        return ""
    if message.is_multipart():
        # Apple Mail cuts a text into several parts where a picture stands in it.
        return "\n".join(filter(None, (body(part, subtype) for part in message.get_payload())))[:MAX_TEXT]  # type: ignore[arg-type]
    if message.get_content_type() != f"text/{subtype}":
        return ""
    text = _decode(message)
    if str(message.get_param("format")).lower() == "flowed":
        text = _unwrap(text, joiner="" if str(message.get_param("delsp")).lower() == "yes" else " ")
    return text


def storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


def _decode(part: Message) -> str:
    content = cast(bytes, part.get_payload(decode=True))[: 4 * MAX_TEXT]
    try:
        charset = codecs.lookup(part.get_content_charset() or "utf-8").name
        text = content.decode("utf-8" if charset in _NOT_CHARSETS else charset, "replace")
    except (LookupError, ValueError):  # a charset that Python lacks: the move in it is still ASCII
        text = content.decode("utf-8", "replace")
    return storable(text)[:MAX_TEXT]


def _unwrap(text: str, joiner: str) -> str:
    """RFC 3676: a line that ends in a space goes on. A short one was ended by hand, whatever it ends in."""
    return re.sub(r"(?m)^(?!>)(.{50,998}) \r?\n(?![>\r\n])", lambda line: line[1] + joiner, text)
