"""No client takes more than its share. Django is replaced by functions that say what they were asked."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from django.http import HttpResponse, StreamingHttpResponse

from gala_site import wsgi
from gala_site.service.gateway import clients, requests, responses, serving

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def django_is(monkeypatch):
    def replace(view):
        def application(environ, start_response):
            response = view(environ)
            start_response("200 OK", list(response.items()))
            return response

        monkeypatch.setattr(wsgi, "application", application)
        monkeypatch.setattr(serving, "_clients", clients.Clients())

    return replace


class Request:
    """It sends the pieces of its body and then waits, and takes so many messages of the response."""

    def __init__(
        self, token="", *, address="127.0.0.1", path="/api/v1/x", body=(b"",), is_whole=True, takes=99
    ):
        self.status, self.takes, self.inbox = None, takes, asyncio.Queue()
        for number, piece in enumerate(body, start=1):
            self.inbox.put_nowait(
                {"type": "http.request", "body": piece, "more_body": not is_whole or number < len(body)}
            )
        scope = {
            "method": "POST",
            "path": path,
            "query_string": b"",
            "http_version": "1.1",
            "scheme": "http",
        }
        scope |= {"client": (address, 1), "headers": [(b"authorization", token.encode())] if token else []}
        self.task = asyncio.create_task(serving.serve(scope, self.inbox.get, self._take))

    async def _take(self, message):
        self.status, self.takes = self.status or message["status"], self.takes - 1
        if self.takes < 0:
            assert (await self.inbox.get())["type"] == "http.disconnect"

    def hang_up(self):
        for _listener in range(2):
            self.inbox.put_nowait({"type": "http.disconnect"})

    async def answer(self):
        await asyncio.wait_for(self.task, 20)
        return self.status


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():
            await asyncio.sleep(0.01)


@asynccontextmanager
async def left_open(requests):
    try:
        yield requests
    finally:
        for each in requests:
            each.hang_up()
        await asyncio.gather(*(each.answer() for each in requests))


@pytest.mark.parametrize(
    "tokens",
    [["pest"] * 250, [""] * 250, [f"made-up {n}" for n in range(250)]],
    ids=["player", "visitor", "guesser"],
)
def test_a_flood_has_two_threads_and_a_short_queue(django_is, tokens):
    inside, go_on = [], threading.Event()

    def view(environ):
        token = environ.get("HTTP_AUTHORIZATION")
        environ["gala.player"] = {"pest": 1, "ann": 2}.get(token)
        if token != "ann" and environ["wsgi.input"].read():
            inside.append(token)
            go_on.wait(20)
        return HttpResponse()

    async def run():
        await Request("pest").answer(), await Request("ann").answer()
        flood = [Request(token, body=[b"x"]) for token in tokens]
        await until(lambda: len(inside) >= 2 and flood[-1].status)
        assert (await Request("ann").answer(), len(inside)) == (200, 2)
        go_on.set()
        assert [await each.answer() for each in flood] == [200] * 202 + [429] * 48

    django_is(view)
    asyncio.run(run())


def test_a_download_is_made_as_it_is_read_and_ends_with_its_reader(django_is):
    made, closed = [], []

    def pieces():
        try:
            for _ in range(1000):
                yield made.append(1) or b"x" * responses.PIECE
        finally:
            closed.append(1)

    async def run():
        async with left_open([Request("pest", takes=2) for _ in range(8)]) as readers:
            await until(lambda: all(each.takes < 0 for each in readers))
            assert await Request("pest").answer() == 429
            assert await Request(body=[b"short"]).answer() == 200
        await until(lambda: len(closed) == 9)
        assert len(made) <= 9 * 3

    django_is(
        lambda environ: HttpResponse() if environ["wsgi.input"].read() else StreamingHttpResponse(pieces())
    )
    asyncio.run(run())


def test_unfinished_uploads_are_bounded_in_number_and_time_and_hold_up_no_move(django_is, monkeypatch):
    async def run():
        async with left_open([Request(body=[b"x" * 70_000], is_whole=False) for _ in range(10)]) as uploads:
            await until(lambda: uploads[-1].status)
            assert [each.status for each in uploads] == [None] * 8 + [429] * 2
            assert await Request(body=[b"a move"]).answer() == 200
            assert await Request(address="127.0.0.2", body=[b"x" * 70_000] * 2).answer() == 200
        monkeypatch.setattr(requests, "UPLOAD_SECONDS", 0)
        assert await Request(is_whole=False).answer() == 400

    django_is(lambda environ: HttpResponse())
    asyncio.run(run())


def test_small_unfinished_requests_are_bounded_too(django_is):
    async def run():
        async with left_open([Request(body=[b"x"], is_whole=False) for _ in range(210)]) as posts:
            await until(lambda: posts[-1].status)
            assert [each.status for each in posts] == [None] * 200 + [429] * 10
            assert await Request(address="127.0.0.2").answer() == 200

    django_is(lambda environ: HttpResponse())
    asyncio.run(run())


def test_one_address_cannot_take_every_thread(django_is):
    inside, go_on = [], threading.Event()

    def view(environ):
        environ["gala.player"] = {"pest": 1}.get(environ.get("HTTP_AUTHORIZATION"))
        if environ["wsgi.input"].read():
            inside.append(1)
            go_on.wait(20)
        return HttpResponse()

    async def run():
        await Request("pest").answer()
        ways = [(token, path) for token in ("pest", "", "junk") for path in ("/api/v1/x", "/readyz")]
        flood = [Request(token, path=path, body=[b"x"]) for token, path in ways * 3]
        await until(lambda: len(inside) >= 7)
        assert (await Request(address="127.0.0.2").answer(), len(inside)) == (200, 7)
        go_on.set()
        await asyncio.gather(*(each.answer() for each in flood))

    django_is(view)
    asyncio.run(run())


def test_a_long_page_does_not_wait_for_the_thread_that_makes_exports(django_is):
    go_on = threading.Event()
    export = serving._download_thread.submit(go_on.wait, 30)

    async def run():
        assert (await Request().answer(), export.done()) == (200, False)

    django_is(lambda environ: HttpResponse(b"x" * 3 * responses.PIECE))
    try:
        asyncio.run(run())
    finally:
        go_on.set()
