"""What pages and the API show of ladders. Whoever may look at the site sees them all."""

from typing import Any, NamedTuple

from django.db.models import Count, QuerySet

from games.club.players.activity import with_activity
from games.club.players.models import name_fields
from games.competitions.ladders.models import Rung
from games.play.access import Viewer
from games.rules import RULE_SETS
from games.rules.rule_set import RuleSet


class Summary(NamedTuple):
    rules: RuleSet
    players: int
    own_rank: int | None


def rungs_of(rules: str) -> QuerySet[Any]:
    shown = (*name_fields("player"), "player__welcomes_beginners")
    rungs = Rung.objects.filter(ladder=rules).select_related("player").only("rank", *shown)
    return with_activity(rungs, "player").order_by("rank")


def summaries(viewer: Viewer) -> list[Summary]:
    sizes = dict(Rung.objects.order_by().values_list("ladder").annotate(Count("pk")))
    own = dict(Rung.objects.filter(player=viewer.pk or 0).values_list("ladder", "rank"))
    return [Summary(rules, sizes.get(rules.id, 0), own.get(rules.id)) for rules in RULE_SETS.values()]
