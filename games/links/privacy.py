"""Visitors see a game between two clubs only if both clubs let them see their games."""

from typing import Any

from django.db.models import F
from django.utils import timezone

from games.club.models import Club
from games.learning.archive.models import IndexedGame
from games.links.models import Link


def must_hide(link: Link, club: Club) -> bool:
    """Whether the link's games are private here. A members-only site has no visitors anyway."""
    return link.members_only and not club.members_only


def hide_games(link: Link, club: Club) -> None:
    """They stay private, even if the other club opens its site again."""
    if must_hide(link, club):
        public = list(link.games.filter(private=False).order_by("pk").values_list("pk", flat=True))
        for key in public:
            link.games.filter(pk=key).update(private=True, version=F("version") + 1)
            IndexedGame.objects.filter(game=key).update(due_at=timezone.now())


def on_club_saved(instance: Club, **signal: Any) -> None:
    for link in Link.objects.filter(members_only=True, linked_at__isnull=False):
        hide_games(link, instance)
