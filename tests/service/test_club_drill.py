"""The drill's second half in its short form, and each of its checks seen to fail."""

from copy import deepcopy

import pytest

from tests.drill.club import audit, drill
from tests.support.cluster import Cluster


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), **drill.SETTINGS) as cluster:
        return drill.run(cluster, rounds=1)


def test_every_promise_holds_through_the_faults(snapshot):
    assert audit.broken_promises(snapshot) == {}
    counts = audit.counts(snapshot)
    assert all(counts.values()), counts


def mail_a_stage_twice(snapshot):
    snapshot.outbox += [mail for mail in snapshot.outbox if mail["details"].get("event") == "stage_started"]


TAMPERINGS = {
    audit.RULINGS: lambda snapshot: snapshot.rulings.extend(snapshot.rulings),
    audit.LADDER_GAMES: lambda snapshot: snapshot.steps.pop(),
    audit.RANKS: lambda snapshot: min(snapshot.rungs, key=lambda rung: rung["rank"]).update(rank=99),
    audit.STAGES: lambda snapshot: snapshot.group_games.pop(0),
    audit.REVIEWS: lambda snapshot: snapshot.reviews.clear(),
    audit.MAILS: mail_a_stage_twice,
    audit.PUSHES: lambda snapshot: max(snapshot.pushes.values(), key=len).clear(),
    audit.RATINGS: lambda snapshot: snapshot.ratings[0].update(value=1),
}


@pytest.mark.parametrize("promise", audit.CHECKS)
def test_the_audit_notices(snapshot, promise):
    tampered = deepcopy(snapshot)
    TAMPERINGS[promise](tampered)
    assert promise in audit.broken_promises(tampered)
