"""Django looks for a backend's `DatabaseWrapper` in a module of this name."""

from contextlib import suppress
from functools import cache
from typing import Any

import psycopg
from django.db import connections
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from games.core.breaker import Breaker

# How many pool timeouts a request waits through while the server is up and the pool is only busy.
POOL_TIMEOUTS = 20


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: Any) -> Any:
        """The pool cannot tell a server that is down from one that is busy, and would wait for either."""
        breaker = _breaker(self.alias)
        for _ in range(POOL_TIMEOUTS):
            if breaker.is_tripped:
                break
            with suppress(PoolTimeout):
                return super().get_new_connection(conn_params)
            if not _is_answering(self.alias):
                breaker.trip()
        raise psycopg.OperationalError("The database does not answer.")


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
