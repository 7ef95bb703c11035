"""What needs an operator's attention, for the desk's page and its API alike."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet

from games.club.admission import waiting_applications
from games.club.players.models import Player, with_names_of
from games.desk.members import checkups, invitations, roster
from games.desk.moderation import actions as moderation
from games.links import access as links
from games.links.matches.access import waiting_for_an_answer
from games.play import access
from games.play.arbitration.authority import is_any_request_open, open_requests, requests_without_arbiter
from games.play.lists import WITH_A_PROGRAM
from games.play.models import Game
from games.rules.side import Side

SOON = timedelta(hours=12)
MOST_LISTED = 20


class LateGame(NamedTuple):
    id: str | None  # None if the operator may not see the game
    player: Player  # whose time runs out
    opponent: Player
    deadline: datetime | None


@dataclass
class Attention:
    applications: int
    reports: int
    ruling_requests: int
    requests_without_arbiter: int
    undelivered_invitations: int
    link_requests: int
    failing_links: int
    proposed_matches: int
    bouncing_count: int
    bouncing: list[Player]
    timing_out_count: int
    timing_out: list[LateGame]
    health: checkups.Health

    @property
    def is_anything_counted(self) -> bool:
        requests = self.ruling_requests + self.requests_without_arbiter
        links = self.link_requests + self.failing_links + self.proposed_matches
        return any((self.applications, self.reports, requests, self.undelivered_invitations, links))

    @property
    def is_all_well(self) -> bool:
        return not (self.is_anything_counted or self.bouncing or self.timing_out or self.health.faults)


def needed(operator: Player, now: datetime) -> Attention:
    # A friendly clock that has run out is no longer swept, and needs nobody.
    late = Game.objects.filter(status=Game.Status.ACTIVE, sweep_at__isnull=False, deadline__lte=now + SOON)
    late = late.judged_here().exclude(WITH_A_PROGRAM)
    bouncing, bouncing_count = _first_and_count(roster.bouncing())
    timing_out, timing_out_count = _first_and_count(with_names_of(late.order_by("deadline", "pk"), *Side))
    is_ruling_wanted = is_any_request_open()
    return Attention(
        applications=waiting_applications().count(),
        ruling_requests=open_requests(operator).count() if is_ruling_wanted else 0,
        requests_without_arbiter=len(requests_without_arbiter(operator)) if is_ruling_wanted else 0,
        reports=moderation.reports(operator, handled=False).count(),
        undelivered_invitations=invitations.count_undelivered(now),
        link_requests=links.requests().count(),
        failing_links=links.failing(now).count(),
        proposed_matches=waiting_for_an_answer().count(),
        bouncing_count=bouncing_count,
        bouncing=bouncing,
        timing_out_count=timing_out_count,
        timing_out=[_late(game, operator) for game in timing_out],
        health=checkups.health(),
    )


def _first_and_count(rows: QuerySet[Any]) -> tuple[list[Any], int]:
    count = rows.count()
    return list(rows[:MOST_LISTED]) if count else [], count


def _late(game: Game, operator: Player) -> LateGame:
    assert game.turn
    key = game.pk if access.may_see(game, operator) else None
    return LateGame(key, game.player(game.turn), game.player(game.turn.other), game.deadline)
