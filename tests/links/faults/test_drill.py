"""The drill of linked clubs, and each of its checks seen to fail."""

from copy import deepcopy

import pytest

from tests.drill.links import audit, drill
from tests.drill.links.network import CHANCES


@pytest.fixture(scope="module")
def snapshot(tmp_path_factory):
    return drill.run(tmp_path_factory.mktemp("sites"), games=200, faults=1000)


def test_every_promise_holds_through_the_faults(snapshot):
    assert audit.broken_promises(snapshot) == {}
    counts = audit.counts(snapshot)
    assert counts["games"] == 200 and counts["faults"] >= 1000
    assert set(snapshot.faults) == {*CHANCES, "kill", "restore"}


def games_at_the_west(snapshot):
    return next(games for each in snapshot.copies.values() for name, games in each.items() if "west" in name)


TAMPERINGS = {
    audit.GAMES: lambda snapshot: games_at_the_west(snapshot).clear(),
    audit.MOVES: lambda snapshot: games_at_the_west(snapshot)[0]["move_times"].__setitem__(0, "later"),
    audit.RESULTS: lambda snapshot: games_at_the_west(snapshot)[0].update(result="*"),
    audit.CHAT: lambda snapshot: games_at_the_west(snapshot)[0]["chat"].append("again"),
    audit.TURNS: lambda snapshot: snapshot.events["west1"].extend(snapshot.events["west1"]),
    audit.MAILS: lambda snapshot: snapshot.mails["west1"].clear(),
}


@pytest.mark.parametrize("promise", TAMPERINGS)
def test_the_audit_notices(snapshot, promise):
    tampered = deepcopy(snapshot)
    TAMPERINGS[promise](tampered)
    assert promise in audit.broken_promises(tampered)
