"""Django looks for a backend's `DatabaseWrapper` in a module of this name."""

import math
import select
import time
from contextlib import suppress
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db import connections
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool, PoolTimeout

from games.core.breaker import Breaker

# How often a request asks a pool that is only busy, or that holds connections from before a restart.
ATTEMPTS = 20
TRUSTED_SECONDS = 5

_answered_at: WeakKeyDictionary[psycopg.Connection, float] = WeakKeyDictionary()


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: Any) -> Any:
        """The pool cannot tell a server that is down from one that is busy, and would wait for either."""
        if not self.pool:  # Django's own connections, such as for making a test database
            return super().get_new_connection(conn_params)
        breaker = _breaker(self.alias)
        for _ in range(ATTEMPTS):
            if breaker.is_tripped:
                break
            with suppress(PoolTimeout):
                if _is_alive(connection := super().get_new_connection(conn_params)):
                    return connection
                connection.close()
                self.pool.putconn(connection)  # which opens another in its place
            if not _is_answering(self.alias):
                breaker.trip()
        raise psycopg.OperationalError("The database does not answer.")


def _is_alive(connection: psycopg.Connection) -> bool:
    """Django's health check would ask the server before every request.

    A server that hangs up leaves something to read. Only a link that is cut in silence needs asking about.
    """
    now, socket = time.monotonic(), select.poll()
    socket.register(connection, select.POLLIN)
    if socket.poll(0) or now > _answered_at.get(connection, -math.inf) + TRUSTED_SECONDS:
        try:
            ConnectionPool.check_connection(connection)
        except psycopg.Error:
            return False
        _answered_at[connection] = now
    return True


@cache
def _breaker(alias: str) -> Breaker:
    return Breaker(lambda: _is_answering(alias))


def _is_answering(alias: str) -> bool:
    options: dict[str, Any] = {"connect_timeout": 2, **connections[alias].get_connection_params()}
    try:
        psycopg.connect(**options).close()
    except psycopg.OperationalError:
        return False
    return True
