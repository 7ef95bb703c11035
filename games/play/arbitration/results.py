"""How the apps above play learn that a game's result was set, changed, annulled or taken away, and object.

Locks are taken in this order: games, a competition, players.
"""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from games.play.models import Event, Game
from games.play.models.game import ANNULLED, RULED


class Change(Enum):
    SET = auto()  # a running game has ended, in whatever way but an annulment
    CORRECTED = auto()  # a game that was over has another result
    ANNULLED = auto()
    REOPENED = auto()


class ResultChange(NamedTuple):
    change: Change
    game: Game
    at: datetime
    before: Game | None = None  # of a ruling: a copy of the game as it was. Never save it


Listener = Callable[[ResultChange], None]
Check = Callable[[Game, Change], None]

_listeners: list[Listener] = []
_checks: list[Check] = []


def follow(listener: Listener) -> None:
    """Registers a listener, which runs in a transaction and only writes rows.

    It hears of a ruling in that ruling's transaction, and of any other ending when its event is dispatched.
    It may hear of that ending twice, or after a ruling has undone it. So it settles from the games as they
    stand, and doing so again must change nothing.
    """
    _listeners.append(listener)


def check_rulings(check: Check) -> None:
    """Registers a check that may refuse a ruling on a result, by raising a Refusal.

    It runs under the game's lock, before anything is changed. If it or its listener needs a competition's
    lock, it takes that here.
    """
    _checks.append(check)


def check(game: Game, change: Change) -> None:
    for each in _checks:
        each(game, change)


def announce(news: ResultChange) -> None:
    for listener in _listeners:
        listener(news)


def on_events(events: list[Event]) -> None:
    endings = {
        event.game: event.created_at
        for event in events
        if event.type == Event.Type.GAME_OVER and event.game and not is_by_ruling(event)
    }
    for game, at in endings.items():
        announce(ResultChange(Change.SET, game, at))


def is_by_ruling(ending: Event) -> bool:
    return ending.details.get("reason") in (RULED, ANNULLED)
