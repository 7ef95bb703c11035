"""One player's background work does not come before everybody else's."""

from datetime import timedelta

import pytest
from django.core import mail
from django.db import connection
from django.utils import timezone

from games.core import outbound, sweeps
from games.messaging.mail.models import OutgoingMail
from games.messaging.mail.outgoing import sending
from games.messaging.webhooks import delivery
from games.play import events
from games.play.bots import answering
from tests.support.people import start_game, work


def test_webhooks_go_by_player_and_one_player_has_two_senders_at_most(ann, bob, eve, monkeypatch):
    posted, depth = [], []

    def post(url, body, headers):
        """While it waits for an answer, another sender starts."""
        posted.append((url.rpartition("/")[2], len(depth)))
        depth.append(1)
        if len(posted) <= 3:
            delivery.deliver_due()
        depth.pop()
        return outbound.Answer(204)

    monkeypatch.setattr(outbound, "post", post)
    for person, count in ((ann, 5), (bob, 1)):
        for _ in range(count):
            person.api.post("/webhooks", url=f"https://receiver.invalid/{person.name}")
        eve.api.post("/challenges", rules="gala", opponent=person.name)
        events.dispatch_due(timezone.now())
    delivery.deliver_due()
    assert "bob" in [name for name, _ in posted[:2]]
    assert (len(posted), max(depth for _, depth in posted)) == (6, 2)


def test_the_computer_answers_quick_games_first_and_long_ones_by_player(ann, bob, eve, monkeypatch):
    answered = []
    monkeypatch.setattr(answering, "_answer", lambda game: answered.append(game.black.username))
    for person, level in [(ann, "hard")] * 5 + [(bob, "hard"), (eve, "easy")]:
        person.api.post("/challenges", rules="gala", opponent=f"bot-{level}", side="black")
    work()
    assert (answered[0], sorted(answered[1:3]), len(answered)) == ("eve", ["ann", "bob"], 7)


def test_a_turn_mail_overtakes_a_backlog_of_results(game, ann, bob, eve):
    ended = start_game(eve, bob)
    eve.api.post(f"/games/{ended}/resign")
    work()
    mail.outbox.clear()
    long_ago = timezone.now() - timedelta(minutes=1)
    OutgoingMail.objects.bulk_create(
        OutgoingMail(kind="result", player=eve.player, game_id=ended, due_at=long_ago) for _ in range(25)
    )
    ann.move(game, "b3-d5")
    events.dispatch_due(timezone.now())
    sending.send_due()
    assert [each.to for each in mail.outbox].index([bob.address]) == 10


@pytest.mark.django_db(transaction=True)
def test_a_long_loop_of_writes_rests_between_them_on_sqlite_alone(monkeypatch):
    rests = []
    monkeypatch.setattr(sweeps.time, "sleep", rests.append)
    assert list(sweeps.with_pauses("abc")) == ["a", "b", "c"]
    assert len(rests) == 2 * (connection.vendor == "sqlite")
