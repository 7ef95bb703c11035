"""The feed as server-sent events: a bare ASGI handler.

An async Django view would hold a thread and a database connection for as long as it streams. This holds
neither while it waits.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from django.conf import settings
from django.db import Error, OperationalError
from rest_framework.exceptions import Throttled

from games.api.common import authentication
from games.api.common.problems import handle_exception
from games.api.events.event_feed import EventQuery
from games.core.rate_limits import count_request
from games.core.refusal import Refusal
from games.play import feed
from games.players.models import Scope
from games.realtime.hub import Hub, Listener, in_database

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PATH = "/api/v1/events/stream"
HEARTBEAT_SECONDS = 15
BATCH = 200

_CORS = [(b"access-control-allow-origin", b"*"), (b"access-control-expose-headers", b"Retry-After")]
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]

hub = Hub()


async def serve(scope: Message, receive: Receive, send: Send) -> None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    secret = authentication.bearer_secret(headers.get("authorization", ""))
    after = (
        headers.get("last-event-id")
        or parse_qs(scope["query_string"].decode("latin-1")).get("after", [""])[0]
    )
    try:
        player_id, cursor = await in_database(_open, secret, after)
        hub.check_room(player_id)
    except Exception as error:
        if isinstance(error, OperationalError) and "text/event-stream" in headers.get("accept", ""):
            return await _ask_to_reconnect(send)
        return await refuse(error, send)
    with hub.listening(player_id, secret) as listener:
        watcher = asyncio.create_task(_close_on_disconnect(receive, listener))
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS + _CORS})
            # A lone id sets where a client resumes, even if it loses the connection before any event.
            await _write(send, f"retry: 3000\nid: {cursor}\n\n")
            await _follow(listener, cursor, send)
            await send({"type": "http.response.body"})
        finally:
            watcher.cancel()
    return None


async def _follow(listener: Listener, cursor: int, send: Send) -> None:
    while not listener.is_closed:
        if not listener.has_news.is_set():
            await _wait(listener, send)
            continue
        listener.has_news.clear()  # before reading, so that no wake-up falls in between
        try:
            events = await in_database(_read, listener.secret, cursor)
        except (Refusal, Error):
            return  # the client is told why when it reconnects
        for event in events:
            await _write(send, f"id: {event['id']}\nevent: {event['type']}\ndata: {json.dumps(event)}\n\n")
            cursor = int(event["id"])
        if len(events) == BATCH:
            listener.has_news.set()


async def _wait(listener: Listener, send: Send) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await listener.has_news.wait()
            return
    await _write(send, ": still here\n\n")


def _open(secret: str, after: str) -> tuple[int, int]:
    grant = authentication.grant(secret) if secret else None
    authentication.require_scope(grant, Scope.READ)
    assert grant
    if wait := count_request("api", grant.player.pk, *settings.GALA_API_RATE):
        raise Throttled(wait)
    query = EventQuery(data={"after": after})
    query.is_valid(raise_exception=True)
    if not query.validated_data["after"]:
        return grant.player.pk, feed.number_new_events(grant.player.pk).last_number
    cursor = int(query.validated_data["after"])
    feed.read(grant.player.pk, cursor, 1)  # refuses a cursor that has expired
    return grant.player.pk, cursor


def _read(secret: str, cursor: int) -> list[dict[str, Any]]:
    return [feed.as_json(event) for event in feed.read(authentication.grant(secret).player.pk, cursor, BATCH)]


async def until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _close_on_disconnect(receive: Receive, listener: Listener) -> None:
    await until_disconnected(receive)
    listener.close()


async def _write(send: Send, text: str) -> None:
    await send({"type": "http.response.body", "body": text.encode(), "more_body": True})


async def _ask_to_reconnect(send: Send) -> None:
    """An EventSource gives up for good at any status but 200, and reconnects after a stream that ends."""
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS + _CORS})
    await send({"type": "http.response.body", "body": b"retry: 3000\n"})


async def refuse(error: Exception, send: Send) -> None:
    response = handle_exception(error, None)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers + _CORS})
    await send({"type": "http.response.body", "body": response.content})
