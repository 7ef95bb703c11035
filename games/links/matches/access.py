"""Who may see a team match."""

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from games.club.roles import is_operator
from games.club.visibility import belongs_to_the_club
from games.competitions.tournaments.models import Tournament
from games.core.sweeps import first_or_not_found
from games.links.models import Match
from games.play.access import Viewer


def matches_for(viewer: Viewer) -> QuerySet[Match]:
    """A proposal is for operators. Visitors see a match only if the other club allows that too."""
    found = Match.objects.select_related("tournament", "document__link")
    found = found.annotate(created_at=F("tournament__created_at")).order_by("-created_at", "pk")
    if not is_operator(viewer):
        found = found.exclude(tournament__status=Tournament.Status.PROPOSED)
    return found if belongs_to_the_club(viewer) else found.filter(document__link__members_only=False)


def visible_match(viewer: Viewer, match_id: str) -> Match:
    return first_or_not_found(matches_for(viewer).filter(pk=match_id), _("There is no such match."))


def waiting_for_an_answer() -> QuerySet[Match]:
    return Match.objects.filter(tournament__status=Tournament.Status.PROPOSED, document__ours__isnull=True)
