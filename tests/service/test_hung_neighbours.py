"""A server that has stopped answering is waited for once, and not by every request."""

import signal

import pytest
from django.core.cache import caches
from django.db import OperationalError, connections
from psycopg_pool import ConnectionPool

from gala_site.service.cache import SharedCache
from gala_site.service.postgresql import base
from gala_site.settings import environment
from games.core import shared_redis
from games.core.rate_limits import count_request
from tests.support.servers import Postgres, Redis, wait_for


def test_a_frozen_redis_is_asked_once_and_used_again_when_it_thaws(settings):
    with Redis() as redis:
        settings.REDIS_URL, asked = redis.url, []
        shared_redis.client.cache_clear()
        redis.process.send_signal(signal.SIGSTOP)
        try:
            assert [bool(count_request("test", 1, 2, 60)) for _ in range(3)] == [False, False, True]
            SharedCache(redis.url, {}).set("key", 1)
            shared_redis.attempt(lambda: asked.append(1), otherwise=int)
            assert (asked, caches["process"].get("key")) == ([], 1)
        finally:
            redis.process.send_signal(signal.SIGCONT)
        wait_for(lambda: shared_redis.attempt(shared_redis.client().ping, otherwise=bool), "Redis")
    shared_redis.client.cache_clear()


def test_a_postgresql_that_is_down_is_waited_for_once(monkeypatch, django_db_blocker):
    waits, getconn = [], ConnectionPool.getconn
    monkeypatch.setattr(ConnectionPool, "getconn", lambda pool: waits.append(1) or getconn(pool))
    with Postgres() as postgres, django_db_blocker.unblock():
        [config] = connections.configure_settings(
            {"default": environment.database(postgres.url("postgres"))}
        ).values()
        database = base.DatabaseWrapper(config, "neighbour")
        monkeypatch.setattr(base, "connections", {"neighbour": database})
        postgres.stop()
        for _ in range(5):
            with pytest.raises(OperationalError):
                database.ensure_connection()
        assert len(waits) == 1
        postgres.start()
        wait_for(lambda: not base._breaker("neighbour").is_tripped, "PostgreSQL")
        assert database.cursor().execute("SELECT 1").fetchone() == (1,)
        database.close()
        database.close_pool()
