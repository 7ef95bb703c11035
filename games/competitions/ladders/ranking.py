"""Writes a ladder's steps, and keeps its rungs true to them.

A ladder is locked after a game, and before any player.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import takewhile
from operator import eq

from django.db.models import F, QuerySet

from games.club.players.models import Player
from games.competitions.ladders import order as orders
from games.competitions.ladders.models import Ladder, Match, Rung, Step
from games.core.sweeps import locked
from games.play import events, payloads
from games.play.models import Game
from games.play.models.progress import SCORED_FIELDS
from games.rules.outcome import winner_of


def lock_ladder(rules: str) -> Ladder:
    """Also settles the games that have ended, so that whatever the caller does comes after them."""
    ladder = locked(Ladder.objects.all()).get_or_create(rules=rules)[0]
    for match in _ended().filter(ladder=rules):
        game, match.is_settled = match.game, True
        match.save()
        assert game.ended_at
        is_taken_off = game.timed_out and ladder.rungs.filter(player=game.timed_out).exists()
        take(ladder, Step.Kind.GAME, match.challenger_id, game.ended_at, game)
        if is_taken_off:
            events.announce(Player.objects.filter(pk=game.timed_out or 0), payloads.TakenOffLadder(rules))
    return ladder


@cache
def _ended() -> QuerySet[Match]:
    ended = Match.objects.filter(is_settled=False).exclude(game__status=Game.Status.ACTIVE)
    scored = (f"game__{name}" for name in (*SCORED_FIELDS, "ended_at"))
    ended = ended.select_related("game").only("challenger", "is_settled", *scored)
    return ended.order_by("game__ended_at", "game__started_at", "pk")


def take(ladder: Ladder, kind: Step.Kind, player_id: int, now: datetime, game: Game | None = None) -> None:
    """A step changes the order only among its players and those between them, so no other rung is read."""
    step = ladder.steps.create(kind=kind, player_id=player_id, game=game, at=now)
    concerned = [game.white_id, game.black_id] if game else [player_id]
    ranks = list(ladder.rungs.filter(player__in=concerned).values_list("rank", flat=True))
    before = _order(ladder.rungs.filter(rank__range=(ranks[0], ranks[-1]))) if ranks else []
    _store(ladder, before, _after(before, [step]), above=ranks[0] - 1 if ranks else ladder.rungs.count())


def replay(ladder: Ladder) -> None:
    """After a ruling, the order becomes what it would have been if the game had ended that way at once."""
    steps = ladder.steps.select_related("game").only(
        "ladder", "kind", "player", *(f"game__{name}" for name in SCORED_FIELDS)
    )
    before, after = _order(ladder.rungs.all()), _after([], steps)
    _store(ladder, before, after)
    events.announce(Player.objects.filter(pk__in={*after} - {*before}), payloads.BackOnLadder(ladder.rules))


def _after(order: list[int], steps: Iterable[Step]) -> list[int]:
    for step in steps:
        if step.game:
            order = _after_game(order, step.game, step.player_id)
        elif step.kind == Step.Kind.JOIN:
            order = orders.after_joining(order, step.player_id)
        else:
            order = orders.after_leaving(order, step.player_id)
    return order


def _after_game(order: list[int], game: Game, challenger: int) -> list[int]:
    """A challenger also takes the place of a defender whose time ran out without a result."""
    defender = game.black_id if game.white_id == challenger else game.white_id
    if game.timed_out == defender or winner_of(game.result) is game.side_of(challenger):
        order = orders.after_a_win(order, challenger, defender)
    return orders.after_leaving(order, game.timed_out)


def _order(rungs: QuerySet[Rung]) -> list[int]:
    return list(rungs.values_list("player", flat=True))


def _store(ladder: Ladder, before: list[int], after: list[int], above: int = 0) -> None:
    """Rewrites the rungs that differ in a stretch, which has `above` rungs over it. Lower ones only shift."""
    if before == after:
        return
    top = _same_at_the_start(before, after)
    bottom = _same_at_the_start(before[top:][::-1], after[top:][::-1])
    if before:
        ladder.rungs.filter(rank__gt=above + top, rank__lte=above + len(before) - bottom).delete()
    if before and len(before) != len(after):
        ladder.rungs.filter(rank__gt=above + top).update(rank=F("rank") + (len(after) - len(before)))
    Rung.objects.bulk_create(
        Rung(ladder=ladder, player_id=player, rank=rank)
        for rank, player in enumerate(after[top : len(after) - bottom], above + top + 1)
    )


def _same_at_the_start(one: list[int], other: list[int]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))
