"""Our part of a game's document: the game as it stands here, and what our player has offered and asked."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.utils import timezone

from games.core.sweeps import locked
from games.links import documents
from games.links.copies.game import endings
from games.links.models import Content, Document
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Event, Game
from games.rules.side import Side

OFFERS = ("draw", "takeback")

_NO_OFFER = {"id": 0, "ply": 0, "stands": False, "seen": 0, "answered": 0}
BLANK: Content = {
    "start": None,
    "moves": "",
    "times": "",
    "takebacks": 0,
    "taken_back_to": 0,
    **dict.fromkeys(OFFERS, _NO_OFFER),
    "grants_at": None,
    "claim": 0,
    "hours_given": 0,
    "hours_taken": 0,
    "clock": {"left": 0, "deadline": None, "away_until": None, "has_run_out": False},
    "ending": None,
    "ruling": None,
}


def on_change(game: Game, news: Sequence[Event], **signal: Any) -> None:
    document, linked = _lock_document(game), game.player(Side(game.linked_side))
    gifts = [each for each in news if each.type == Event.Type.TIME_GIVEN and each.player_id == linked.pk]
    given = (document.ours or BLANK)["hours_given"] + sum(each.details["hours"] for each in gifts)
    describe(document, game, hours_given=given)


def on_wish(game: Game, wish: str, **signal: Any) -> None:
    document = _lock_document(game)
    claim = documents.number_after((document.ours or BLANK)["claim"])
    describe(document, game, **({"claim": claim} if wish == "claim" else {"grants_at": game.ply}))


def describe(document: Document, game: Game, **changes: Any) -> None:
    """The caller holds the locks of the game and its document. `changes` are what the game does not show."""
    was, own = (document.ours or BLANK) | changes, Side(game.linked_side).other
    content = was | {"moves": game.move_texts, "times": game.move_seconds, "clock": _clock(game, own)}
    if game.ply < len(was["moves"].split()):
        content |= {"takebacks": was["takebacks"] + 1, "taken_back_to": game.ply}
    if game.move_texts != was["moves"]:
        content["grants_at"] = None
    for name in OFFERS:
        content[name] = _offers(was[name], getattr(game, f"{name}_offer"), own, game.ply)
    documents.write(document, content | endings.claims(game, was, document.their_content or BLANK))


def _lock_document(game: Game) -> Document:
    return locked(Document.objects.all()).get(game=game)


def _offers(was: Content, offered_by: str, own: Side, ply: int) -> Content:
    """Their offer counts as answered once we have seen it and it no longer stands here."""
    offers = was | {"stands": offered_by == own}
    if offers["stands"] and not was["stands"]:
        offers |= {"id": documents.number_after(was["id"]), "ply": ply}
    return offers if offered_by == own.other else offers | {"answered": was["seen"]}


def _clock(game: Game, own: Side) -> Content:
    clock = BLANK["clock"] | {"left": int(game.time_left(own).total_seconds())}
    if game.turn is not own or game.deadline is None:
        return dict(clock)
    away_until = _away_until(game, own, timezone.now())
    return dict(
        clock,
        deadline=documents.as_number(game.deadline),
        away_until=away_until and documents.as_number(away_until),
        has_run_out=game.sweep_at is None,
    )


def _away_until(game: Game, own: Side, now: datetime) -> datetime | None:
    vacation = Timekeeper(game).vacation_of(own, now)
    spans = [*game.leave_of(own), *([vacation.span] if vacation else [])]
    return max((end for _start, end in spans if end > now), default=None)
