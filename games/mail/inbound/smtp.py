"""An SMTP server that takes mail for this site's address and its postmaster, and relays nothing."""

import asyncio
import logging
from typing import Any

from aiosmtpd.smtp import SMTP, Envelope, TLSSetupException
from django.conf import settings
from django.db import Error, close_old_connections

from games.mail import reply_addresses
from games.mail.inbound import delays, parsing, postmaster
from games.mail.inbound.listener_tls import ListenerTLS
from games.mail.inbound.receiving import receive

logger = logging.getLogger(__name__)

MAX_RECIPIENTS = 20
MAX_CONNECTIONS = 100


class Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Any, envelope: Envelope, address: str, options: Any
    ) -> str:
        if postmaster.is_postmaster(address):
            if not await asyncio.to_thread(_postmaster_has_room):
                return "452 4.2.2 The postmaster takes no more mail now; try again later"
        # Any token is taken: a refusal would tell a guesser which ones exist.
        elif reply_addresses.token_in(address) is None:
            return "550 5.7.1 This server relays nothing"
        if len(envelope.rcpt_tos) >= MAX_RECIPIENTS:
            return "452 4.5.3 Too many recipients"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Any, envelope: Envelope) -> str:
        server.lines = 0  # type: ignore[attr-defined]
        return await asyncio.to_thread(_take, envelope)

    async def handle_exception(self, error: Exception) -> str:
        # Anybody can fail a handshake as often as they like, so that is not logged.
        if not isinstance(error, TLSSetupException):
            logger.error("The listener failed", exc_info=error)
        return "451 4.3.0 Try again later"


class Connection(SMTP):
    line_length_limit = parsing.MAX_BYTES  # some mail programs send HTML as one line
    open_now: set[asyncio.BaseTransport] = set()
    lines = 0  # since the last mail

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        is_new = self.transport is None  # this is called once more after STARTTLS
        super().connection_made(transport)
        if is_new:
            # The sockets are asked, since `connection_lost` is not called when a TLS handshake breaks off.
            Connection.open_now = {each for each in Connection.open_now if not each.is_closing()} | {
                transport
            }
            if len(Connection.open_now) > MAX_CONNECTIONS:
                transport.close()  # the sender will try again

    def data_received(self, data: bytes) -> None:
        # The library reads line by line, and would take seconds to notice millions of short ones.
        self.lines += data.count(b"\n")
        if self.lines > 2 * parsing.MAX_LINES and self.transport:
            self.transport.write(b"552 5.3.4 Too many lines\r\n")  # type: ignore[attr-defined]
            self.transport.close()
        else:
            super().data_received(data)


async def listen(host: str, port: int) -> None:
    name = settings.GALA_MAIL_ADDRESS.partition("@")[2]
    options: dict[str, Any] = {"data_size_limit": parsing.MAX_BYTES, "enable_SMTPUTF8": True, "timeout": 60}
    tls = ListenerTLS(host)
    server = await asyncio.get_running_loop().create_server(
        # STARTTLS is offered and not required: RFC 3207 forbids a public server to require it.
        lambda: Connection(Handler(), hostname=name, ident="Gala", tls_context=tls.context(), **options),
        None if host == "::" else host,  # asyncio would take "::" for IPv6 alone
        port,
    )
    await server.serve_forever()


def _postmaster_has_room() -> bool:
    try:
        return not postmaster.is_full()
    except Error:
        return False
    finally:
        close_old_connections()


def _take(envelope: Envelope) -> str:
    try:
        receive(envelope.original_content or b"", envelope.rcpt_tos, envelope.mail_from)
    except parsing.Unacceptable as error:
        return f"552 5.3.4 {error}"
    except Exception:
        logger.exception("Could not store a mail")
        delays.note_turned_away()
        return "451 4.3.0 Not stored; try again later"
    finally:
        close_old_connections()
    return "250 OK"
