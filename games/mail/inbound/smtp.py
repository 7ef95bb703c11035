"""An SMTP server that takes mail for this site's address, and relays nothing."""

import asyncio
import logging
from typing import Any

from aiosmtpd.smtp import SMTP, Envelope
from django.conf import settings
from django.db import close_old_connections

from games.mail import reply_addresses
from games.mail.inbound import parsing
from games.mail.inbound.receiving import receive

logger = logging.getLogger(__name__)

MAX_RECIPIENTS = 20
MAX_CONNECTIONS = 100


class Handler:
    async def handle_RCPT(
        self, server: SMTP, session: Any, envelope: Envelope, address: str, options: Any
    ) -> str:
        # Any token is taken: a refusal would tell a guesser which ones exist.
        if reply_addresses.token_in(address) is None:
            return "550 5.7.1 This server relays nothing"
        if len(envelope.rcpt_tos) >= MAX_RECIPIENTS:
            return "452 4.5.3 Too many recipients"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Any, envelope: Envelope) -> str:
        server.lines = 0  # type: ignore[attr-defined]
        return await asyncio.to_thread(_take, envelope)


class Connection(SMTP):
    line_length_limit = parsing.MAX_BYTES  # some mail programs send HTML as one line
    open_now = 0
    lines = 0  # since the last mail

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        Connection.open_now += 1
        super().connection_made(transport)
        if Connection.open_now > MAX_CONNECTIONS:
            transport.close()  # the sender will try again

    def data_received(self, data: bytes) -> None:
        # The library reads line by line, and would take seconds to notice millions of short ones.
        self.lines += data.count(b"\n")
        if self.lines > 2 * parsing.MAX_LINES and self.transport:
            self.transport.write(b"552 5.3.4 Too many lines\r\n")  # type: ignore[attr-defined]
            self.transport.close()
        else:
            super().data_received(data)

    def connection_lost(self, error: Exception | None) -> None:
        Connection.open_now -= 1
        super().connection_lost(error)


async def listen(host: str, port: int) -> None:
    name = settings.GALA_MAIL_ADDRESS.partition("@")[2]
    options: dict[str, Any] = {"data_size_limit": parsing.MAX_BYTES, "enable_SMTPUTF8": True, "timeout": 60}
    server = await asyncio.get_running_loop().create_server(
        lambda: Connection(Handler(), hostname=name, ident="Gala", **options), host, port
    )
    await server.serve_forever()


def _take(envelope: Envelope) -> str:
    try:
        receive(envelope.original_content or b"", envelope.rcpt_tos, envelope.mail_from)
    except parsing.Unacceptable as error:
        return f"552 5.3.4 {error}"
    except Exception:
        logger.exception("Could not store a mail")
        return "451 4.3.0 Not stored; try again later"
    finally:
        close_old_connections()
    return "250 OK"
