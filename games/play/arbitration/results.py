"""The ways in which a result can change, as the signal `result_changed` reports them."""

from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from games.play import signals
from games.play.models import Event, Game
from games.play.models.progress import ANNULLED, RULED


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


def on_events(events: list[Event]) -> None:
    endings = {
        event.game: event.created_at
        for event in events
        if event.type == Event.Type.GAME_OVER and event.game and not is_by_ruling(event)
    }
    for game, at in endings.items():
        signals.result_changed.send(Game, news=ResultChange(Change.SET, game, at))


def is_by_ruling(ending: Event) -> bool:
    return ending.details.get("reason") in (RULED, ANNULLED)
