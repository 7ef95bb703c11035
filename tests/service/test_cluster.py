"""The production topology, and the drill in its short form."""

import subprocess
from copy import deepcopy

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.drill import audit
from tests.drill.drill import SETTINGS, Drill
from tests.drill.tampering import TAMPERINGS
from tests.support.cluster import COMPOSE, COPIES, METRICS_TOKEN, Cluster
from tests.support.servers import program


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), **SETTINGS) as running:
        yield running


@pytest.fixture(scope="module")
def drill(cluster):
    return Drill(cluster, tables=9)


@pytest.fixture(scope="module")
def snapshot(drill):
    drill.run(rounds=1)
    drill.settle(hurry=True)
    return drill.snapshot()


def test_it_runs_every_part_that_compose_does():
    assert set(COPIES) == set(COMPOSE) - {"migrate", "postgres", "redis", "caddy"}


def test_django_finds_nothing_wrong_with_it(cluster):
    done = cluster.run("check", "--deploy", "--fail-level", "WARNING", text=True)
    assert done.returncode == 0, done.stderr
    page = cluster.get("/accounts/login/")
    assert "Strict-Transport-Security" in page.headers
    assert "Secure" in page.headers["Set-Cookie"]


def test_rate_limits_go_by_the_client_s_true_address_in_both_web_processes(cluster):
    def statuses(source, count):
        curl = [
            program("curl", "curl"),
            "-4",
            "--silent",
            "--cacert",
            cluster.certificate,
            "--interface",
            source,
        ]
        curl += ["--noproxy", "*", "-H", "X-Forwarded-For: 127.0.0.9", "-w", "%{stderr}%{http_code} "]
        return subprocess.run(
            [*curl, f"{cluster.url}/api/v1/rules?[1-{count}]"], capture_output=True, text=True
        ).stderr.split()

    assert statuses("127.0.0.2", 402) == ["200"] * 400 + ["429"] * 2
    assert statuses("127.0.0.3", 1) == ["200"]


def test_the_stream_passes_the_proxy_at_once(drill):
    ann, bob = drill.players[:2]
    with bob.request("GET", "/events/stream", stream=True) as stream:
        ann.post("/challenges", rules="gala", opponent=bob.name)
        assert (
            next(line for line in stream.iter_lines(1) if line.startswith(b"event"))
            == b"event: challenge_received"
        )


def test_metrics_are_not_public(cluster, drill):
    direct, key = (
        f"http://127.0.0.1:{cluster.ports['web-1']}/metrics",
        {"Authorization": f"Bearer {METRICS_TOKEN}"},
    )
    assert cluster.get("/metrics", headers=key).status_code == requests.get(direct).status_code == 404
    families = {
        each.name: each for each in text_string_to_metric_families(requests.get(direct, headers=key).text)
    }
    assert families["gala_players"].samples[0].value == 11


def test_every_promise_holds_through_the_faults(snapshot):
    assert audit.broken_promises(snapshot) == {}
    counts = audit.counts(snapshot)
    assert all(counts.values()), counts


def test_no_fault_puts_a_secret_in_the_log(cluster, drill, snapshot):
    secrets, log = [*(player.token for player in drill.players), *snapshot.tokens], cluster.output()
    assert [secret for secret in secrets if secret in log] == []


@pytest.mark.parametrize("tamper", TAMPERINGS, ids=lambda tamper: tamper.__name__)
def test_the_audit_notices(snapshot, tamper):
    tampered = deepcopy(snapshot)
    tamper(tampered)
    before, after = audit.broken_promises(snapshot), audit.broken_promises(tampered)
    assert {promise for promise in after if after[promise] != before.get(promise)} >= TAMPERINGS[tamper]


def test_every_promise_is_seen_to_fail():
    assert set().union(*TAMPERINGS.values()) == set(audit.CHECKS) - {audit.REPLAYS}  # that one is next


def test_the_audit_notices_real_damage_to_the_outbox_and_to_a_game(cluster, drill, snapshot):
    drill.break_the_outbox()
    game = drill.faults.staged().game
    drill.settle(hurry=True)
    cluster.sql("UPDATE play_game SET move_texts = '' WHERE id = %s", game)
    broken = audit.broken_promises(drill.snapshot())
    assert set(broken) == {audit.REPLAYS, audit.TURNS}
    assert game in broken[audit.REPLAYS][0]
    assert [(notice.about, notice.ply) for notice in broken[audit.TURNS]] == [(game, ply) for ply in range(3)]
