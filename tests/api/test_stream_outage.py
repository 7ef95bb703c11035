import asyncio

import pytest
from django.db import OperationalError

from games.api.common import authentication
from games.api.events import stream


@pytest.mark.parametrize(
    ("accept", "status", "saying"),
    [(b"text/event-stream", 200, b"retry: 3000\n"), (b"*/*", 503, b"unavailable")],
)
def test_while_the_database_is_down_an_event_source_is_asked_to_come_back(
    db, monkeypatch, accept, status, saying
):
    def fail(secret):
        raise OperationalError

    async def send(message):
        sent.append(message)

    monkeypatch.setattr(authentication, "grant", fail)
    sent, headers = [], [(b"authorization", b"Bearer x"), (b"accept", accept)]
    asyncio.run(stream.serve({"headers": headers, "query_string": b""}, None, send))
    assert sent[0]["status"] == status
    assert saying in sent[1]["body"]
