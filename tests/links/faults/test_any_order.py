"""Whatever two players do and the network does meanwhile, both copies agree in the end."""

import os
import random
from datetime import timedelta

import pytest

from games.links.protocol import sending

ACTIONS = {
    **{"move": 14, "send": 22, "held": 2, "wait": 1, "resign": 0.15, "abort": 0.1, "claim": 0.5},
    **{f"{offer}/{step}": 1.5 for offer in ("draw", "takeback") for step in ("offer", "decline")},
    **{"takeback/accept": 3, "draw/accept": 0.3, "give-time": 0.5},
}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 6))))
def test_both_copies_agree_in_the_end(network, table_for, clock, seed):
    dice = random.Random(seed)
    table = table_for(clock={"days_per_move": 3, "friendly": seed % 3 == 0})
    seats, restores = (table.white, table.black), seed % 2
    restore = None
    network.fault = lambda: dice.choice([None, None, None, "dropped", "doubled", "unanswered", "late"])
    last_accepted = None
    for step in range(160):
        clock.shift(timedelta(seconds=dice.choice([1, 20])))
        seat, [action] = dice.choice(seats), dice.choices(list(ACTIONS), list(ACTIONS.values()))
        site = seat.person.site
        if restores and step == 30:
            restore = site.back_up()
        elif restore and step == 100:
            restore()
        elif action == "move" and (legal := seat.see()["legal_moves"]):
            response = seat.move(dice.choice(legal))
            last_accepted = response.json()["moves"] if response.status_code == 202 else last_accepted
        elif action == "send":
            with site:
                sending.send_due()
        elif action == "held" and network.held:
            receiver, *request = dice.choice(network.held)
            assert receiver.take(*request).status_code in (200, 401)
        elif action == "wait":
            clock.shift(timedelta(hours=dice.choice([1, 40])))
            site.work()
        elif action not in ("move", "held"):
            assert seat.post(action, **{"hours": 1} if action == "give-time" else {}).status_code < 500
    network.fault = lambda: None
    for _ in range(2):
        clock.shift(timedelta(minutes=6))
        network.settle()
    moves = table.agreed("moves")
    assert [
        each.person.site.link_to(other.person.site).disagreed_at for each, other in (seats, seats[::-1])
    ] == [None] * 2
    if last_accepted and not restores:  # only a takeback can have shortened it
        assert moves == last_accepted[: len(moves)]
