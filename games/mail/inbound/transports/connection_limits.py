"""Limits the mail listener's connections, and decides which to close when it is full. Time is an argument.

When it is full, a new connection waits for its greeting, as SMTP allows. So it is served in its turn even if
it shares an address with a client that reconnects whenever it is closed.
"""

import ipaddress
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from games.core.rate_limits import client_address
from games.mail.inbound import interruptions

MAX_CONNECTIONS = 100
MAX_FROM_ONE_ADDRESS = 20
MAX_WAITING = 400
LONGEST_LIFE, LONGEST_IDLE = 600, 60  # seconds
# While other connections wait, one may be idle, and may stay open, for only this many seconds.
IDLE_IN_A_CROWD, LIFE_IN_A_CROWD = 2, 10

BUSY = "421 4.3.2 Too many connections; try again later"
TOO_LONG = "421 4.4.2 This connection has taken too long; try again later"


@dataclass(eq=False)
class Guest:
    host: str
    greet: Callable[[], None]
    send_away: Callable[[str], None]
    is_gone: Callable[[], bool]
    seated_at: float = 0
    progress_at: float = 0  # when it last made progress on a mail; NOOP is no progress
    has_mail: bool = False  # a mail has been begun and not yet answered

    def __post_init__(self) -> None:
        self.address = client_address({"REMOTE_ADDR": self.host})
        # Behind Postfix every connection comes from loopback, so the limit for one address does not apply.
        self.is_local = ipaddress.ip_address(self.host).is_loopback


class Seats:
    def __init__(self) -> None:
        self._seated: list[Guest] = []
        self._waiting: list[Guest] = []
        self._held: Counter[str] = Counter()

    def enter(self, guest: Guest, now: float) -> None:
        if not self._waiting and self._has_room_for(guest):
            self._seat(guest, now)
            return
        self._waiting.append(guest)
        if len(self._waiting) > MAX_WAITING:
            [(commonest, _count)] = Counter(each.address for each in self._waiting).most_common(1)
            last = next(each for each in reversed(self._waiting) if each.address == commonest)
            self._waiting.remove(last)
            last.send_away(BUSY)
            interruptions.note_listener_full()

    def review(self, now: float) -> None:
        """Closes overdue connections and admits waiting ones. Call it several times a second."""
        for guest in list(self._seated):
            if guest.is_gone():
                self._free(guest)
            elif now > min(guest.seated_at + LONGEST_LIFE, guest.progress_at + LONGEST_IDLE):
                self._unseat(guest, TOO_LONG, now)
        self._waiting = [guest for guest in self._waiting if not guest.is_gone()]
        overdue = [
            guest
            for guest in self._seated
            if now > min(guest.seated_at + LIFE_IN_A_CROWD, guest.progress_at + IDLE_IN_A_CROWD)
        ]
        for guest in sorted(self._waiting, key=lambda each: self._held[each.address]):
            if not self._has_room_for(guest) and (rival := self._rival_of(guest, overdue)):
                overdue.remove(rival)
                self._unseat(rival, BUSY, now)
            if self._has_room_for(guest):
                self._waiting.remove(guest)
                self._seat(guest, now)

    def _has_room_for(self, guest: Guest) -> bool:
        return len(self._seated) < MAX_CONNECTIONS and not self._has_its_share(guest)

    def _has_its_share(self, guest: Guest) -> bool:
        return not guest.is_local and self._held[guest.address] >= MAX_FROM_ONE_ADDRESS

    def _rival_of(self, guest: Guest, overdue: list[Guest]) -> Guest | None:
        """The connection to close for this client: the longest idle one of the address that has the most."""
        if self._has_its_share(guest):
            overdue = [each for each in overdue if each.address == guest.address]
        return min(overdue, key=lambda each: (-self._held[each.address], each.progress_at), default=None)

    def _seat(self, guest: Guest, now: float) -> None:
        guest.seated_at = guest.progress_at = now
        self._seated.append(guest)
        self._held[guest.address] += 1
        guest.greet()

    def _unseat(self, guest: Guest, reply: str, now: float) -> None:
        # A client that has been connected this long without beginning a mail has none, so no reply was lost.
        if guest.has_mail or now < guest.seated_at + LIFE_IN_A_CROWD:
            interruptions.note_perhaps_turned_away()
        self._free(guest)
        guest.send_away(reply)

    def _free(self, guest: Guest) -> None:
        self._seated.remove(guest)
        self._held -= Counter([guest.address])
