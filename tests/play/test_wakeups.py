import queue

from games.play import events
from games.play.models import Event
from games.play.wakeups import Gatherer
from tests.support.people import start_game, work


def test_the_first_word_goes_at_once_and_the_rest_together():
    sent = queue.Queue()
    gatherer = Gatherer(sent.put, pause=0.3)
    for word in "abcb":
        gatherer.add([word])
    assert (sent.get_nowait(), sent.get(timeout=10)) == ({"a"}, {"b", "c"})


def test_an_event_that_raises_holds_up_no_other(ann, bob, monkeypatch):
    broken, _ = start_game(ann, bob), start_game(ann, bob)

    def choke(batch):
        if any(event.game_id == broken for event in batch):
            raise ValueError

    monkeypatch.setattr(events, "_subscribers", [*events._subscribers, choke])
    work()
    assert set(Event.objects.exclude(dispatch_at=None).values_list("game", flat=True)) == {broken}
    assert len(ann.inbox()) == 1
