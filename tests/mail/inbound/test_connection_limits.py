"""Who gives way at a crowded mail listener, and what that does to deadlines and to /readyz."""

import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from games.mail.inbound import interruptions
from games.mail.inbound.transports import connection_limits
from games.mail.models import Interruption
from tests.support.people import work


class Caller:
    """Its `fate` is "waiting", "seated" or the status that sent it away."""

    def __init__(self, house, host, now=0):
        self.fate = "waiting"
        self.guest = connection_limits.Guest(
            host, lambda: self.learn("seated"), lambda reply: self.learn(reply[:3]), bool
        )
        house.enter(self.guest, now)

    def learn(self, fate):
        self.fate = fate


def fates(callers):
    return [caller.fate for caller in callers]


@pytest.fixture
def house(monkeypatch):
    monkeypatch.setattr(interruptions, "_doubt_began", None)
    for flag in ("_was_closed", "_was_full"):
        monkeypatch.setattr(interruptions, flag, threading.Event())
    return connection_limits.Seats()


@pytest.mark.parametrize("host", ["192.0.2.1", "2001:db8::{:x}"])
def test_one_address_holds_only_its_share(house, host):
    crowd = [Caller(house, host.format(number)) for number in range(100)]
    other = Caller(house, "192.0.2.2")
    house.review(0.1)
    assert (fates(crowd).count("seated"), other.fate) == (20, "seated")


def test_behind_postfix_all_seats_are_used_and_the_longest_idle_gives_way(house):
    crowd = [Caller(house, "127.0.0.1") for _ in range(100)]
    crowd[0].guest.progress_at = 0.5
    house.review(5)
    assert set(fates(crowd)) == {"seated"}
    newcomer = Caller(house, "127.0.0.1", 5)
    house.review(5)
    assert fates([*crowd[:3], newcomer]) == ["seated", "421", "seated", "seated"]


def test_a_nuisance_that_comes_straight_back_does_not_push_out_a_newcomer(house):
    crowd = [Caller(house, "127.0.0.1") for _ in range(150)]
    honest = Caller(house, "127.0.0.1")
    for tenth in range(40):
        house.review(tenth / 10)
        crowd = [Caller(house, "127.0.0.1", tenth / 10) if each.fate == "421" else each for each in crowd]
    assert honest.fate == "seated"


@pytest.mark.parametrize(
    ("is_busy", "is_crowded", "seconds"), [(False, False, 61), (True, False, 601), (True, True, 11)]
)
def test_a_connection_s_life_ends(house, is_busy, is_crowded, seconds):
    callers = [Caller(house, "192.0.2.1") for _ in range(20 + is_crowded)]
    for now, fate in ((seconds - 1, "seated"), (seconds, "421")):
        for caller in callers:
            caller.guest.progress_at = now if is_busy else 0
        house.review(now)
        assert callers[0].fate == fate


@pytest.mark.parametrize("has_mail", [False, True])
def test_only_a_connection_that_may_have_had_mail_earns_grace(db, house, has_mail):
    interruptions.beat(interruptions.LISTENER)
    Caller(house, "192.0.2.1").guest.has_mail = has_mail
    house.review(61)
    interruptions.beat(interruptions.LISTENER)
    assert Interruption.objects.exists() == has_mail


def test_an_outsider_buys_grace_for_only_one_hour_in_a_day(db, clock, house):
    earned = []
    for hour in range(0, 48, 2):
        interruptions.beat(interruptions.LISTENER)
        Interruption.objects.all().delete()
        interruptions.note_perhaps_turned_away()
        interruptions.beat(interruptions.LISTENER)
        earned += [hour] * Interruption.objects.count()
        clock.shift(timedelta(hours=2, seconds=1))
    assert earned == [0, 24]


def test_a_listener_that_is_silent_or_turns_newcomers_away_fails_readiness(
    db, clock, house, client, settings
):
    def readiness():
        work()
        return client.get("/readyz").text

    settings.GALA_SMTP_LISTEN, fault = ("127.0.0.1", 1), "The mail listener is not taking mail.\n"
    interruptions.note_open(interruptions.LISTENER, timezone.now() - timedelta(minutes=2))
    assert readiness() == fault
    interruptions.beat(interruptions.LISTENER)
    assert readiness() == "ok\n"
    assert [Caller(house, "127.0.0.1") for _ in range(501)][-1].fate == "421"
    interruptions.beat(interruptions.LISTENER)
    assert readiness() == fault
    clock.shift(timedelta(minutes=2))
    interruptions.beat(interruptions.LISTENER)
    assert readiness() == "ok\n"
