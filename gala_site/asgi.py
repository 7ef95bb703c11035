"""The whole site: the stream on the event loop, and Django as WSGI on a few threads, where it is faster."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware

from gala_site import wsgi  # sets Django up, so it comes first

# isort: split
from django.conf import settings

from gala_site.request_limits import body_limit
from games.api import stream
from games.api.stream import Message, Receive, Send
from games.mail.inbound import delays

THREADS = 4  # more only fight over the interpreter

_django = WSGIMiddleware(cast(Any, wsgi.application), workers=THREADS)

if settings.GALA_MAIL_PROVIDER:  # then replies come in through this process
    delays.keep_noting_open(delays.WEB)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        is_stream = scope["path"] == stream.PATH and scope["method"] == "GET"
        await (stream.serve if is_stream else _serve_django)(scope, receive, send)


async def _serve_django(scope: Message, receive: Receive, send: Send) -> None:
    body = await _whole_body(receive, body_limit(scope["path"]))
    if body is None:
        return
    # WSGI spells X_Forwarded_For like X-Forwarded-For, so a client could add to what the proxy says.
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if b"_" not in name and name not in (b"content-length", b"transfer-encoding")
    ]
    query = scope["query_string"].decode("latin-1").encode("ascii", "replace")
    scope = {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))], "query_string": query}

    async def replay() -> Message:
        return {"type": "http.request", "body": body}

    await _django(cast(Any, scope), cast(Any, replay), cast(Any, send))


async def _whole_body(receive: Receive, limit: int) -> bytes | None:
    """Read here, so that a slow sender holds no thread and a chunked body has a length. None if it broke off.

    One that passes the limit is cut just beyond it, and Django refuses it by its length.
    """
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit or not message.get("more_body"):
            return bytes(body)
    return None
