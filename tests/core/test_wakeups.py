import queue
import threading

from games.core.wakeups import Batcher
from games.play import events
from games.play.models import Event
from tests.support.people import start_game, work


def test_the_first_name_goes_at_once_and_the_rest_together_while_the_caller_goes_on():
    sent, broker_answers = queue.Queue(), threading.Event()
    batcher = Batcher(lambda names: (sent.put(names), broker_answers.wait(10)), pause=0)
    batcher.add("a")
    assert sent.get(timeout=10) == {"a"}
    for name in "bcb":
        batcher.add(name)
    broker_answers.set()
    assert sent.get(timeout=10) == {"b", "c"}


def test_an_event_that_raises_holds_up_no_other(ann, bob, monkeypatch):
    broken, _ = start_game(ann, bob), start_game(ann, bob)

    def choke(batch):
        if any(event.game_id == broken for event in batch):
            raise ValueError

    monkeypatch.setattr(events, "_subscribers", [*events._subscribers, choke])
    work()
    assert set(Event.objects.exclude(dispatch_at=None).values_list("game", flat=True)) == {broken}
    assert len(ann.inbox()) == 1
