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


@pytest.fixture
def neighbour(monkeypatch, django_db_blocker):
    """A PostgreSQL of its own, and the site's connection to it."""
    with Postgres() as postgres, django_db_blocker.unblock():
        [config] = connections.configure_settings(
            {"default": environment.database(postgres.url("postgres"))}
        ).values()
        database = base.DatabaseWrapper(config, "neighbour")
        monkeypatch.setattr(base, "connections", {"neighbour": database})
        yield postgres, database
        database.close()
        database.close_pool()


def request(database):
    try:
        return database.cursor().execute("SELECT 1").fetchone()
    finally:
        database.close()


def test_a_postgresql_that_is_down_is_waited_for_once(monkeypatch, neighbour):
    (postgres, database), waits, getconn = neighbour, [], ConnectionPool.getconn
    monkeypatch.setattr(ConnectionPool, "getconn", lambda pool: waits.append(1) or getconn(pool))
    postgres.stop()
    for _ in range(5):
        with pytest.raises(OperationalError):
            database.ensure_connection()
    assert len(waits) == 1
    postgres.start()
    wait_for(lambda: not base._breaker("neighbour").is_tripped, "PostgreSQL")
    assert request(database) == (1,)


@pytest.mark.parametrize(("seconds", "checked"), [(600, False), (-1, True)])
def test_a_connection_is_checked_only_after_a_while(monkeypatch, neighbour, seconds, checked):
    asked = []
    monkeypatch.setattr(base, "TRUSTED_SECONDS", seconds)
    monkeypatch.setattr(ConnectionPool, "check_connection", asked.append)
    for _ in range(20):
        request(neighbour[1])
    assert (len(asked) > len(set(asked))) is checked


def test_no_request_fails_on_a_connection_from_before_a_restart(monkeypatch, neighbour):
    postgres, database = neighbour
    monkeypatch.setattr(base, "TRUSTED_SECONDS", 600)
    assert [request(database) for _ in range(3)] == [(1,)] * 3
    postgres.stop()
    postgres.start()
    assert [request(database) for _ in range(3)] == [(1,)] * 3
