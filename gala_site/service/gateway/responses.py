"""Django's response, taken a piece at a time, so that no thread waits for its reader."""

import contextvars
from collections.abc import Iterator
from typing import Any

from django.db import close_old_connections

from gala_site import wsgi

PIECE = 256 * 1024  # a response that is larger counts as a long download


class Response:
    """Its methods may run in any thread, one after another. None of them keeps a database connection."""

    def __init__(self, environ: dict[str, Any]) -> None:
        self._environ, self._context = environ, contextvars.Context()
        self.start: dict[str, Any] = {}
        self.is_complete = False

    def first_piece(self) -> bytes:
        self._django = self._context.run(wsgi.application, self._environ, self._start)
        self._pieces = _in_pieces(iter(self._django))
        return self.next_piece()

    @property
    def is_streamed(self) -> bool:
        """Whether its later pieces are yet to be made."""
        return bool(getattr(self._django, "streaming", True))

    def next_piece(self) -> bytes:
        try:
            piece = self._context.run(next, self._pieces)
        except BaseException:
            self.close()
            raise
        if len(piece) < PIECE:
            self.close()
        else:
            close_old_connections()
        return piece

    def close(self) -> None:
        self.is_complete = True
        self._context.run(self._django.close)

    def _start(self, status: str, headers: list[tuple[str, str]], error: object = None) -> Any:
        encoded = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
        self.start = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


def _in_pieces(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Yields the response in pieces of full size, and then one that is shorter."""
    held = bytearray()
    for chunk in chunks:
        held += chunk
        while len(held) >= PIECE:
            yield bytes(held[:PIECE])
            del held[:PIECE]
    yield bytes(held)
