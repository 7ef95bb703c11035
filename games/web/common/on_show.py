"""What the pages offer only once a club can fill it. It decides no access: every address works anyway."""

from functools import cache, cached_property
from typing import Any

from django.db.models import Q, QuerySet

from games.club.models import Club
from games.club.players.directory import confirmed_people
from games.club.players.models import Player
from games.competitions.leagues.models import League
from games.play.matchmaking.models import StandingOffer
from games.play.models import Challenge
from games.play.ratings.models import Rating

ENOUGH_MEMBERS = 20


class OnShow:
    """Each feature shows with enough members, once somebody has used it, or if the operator asks."""

    @cached_property
    def everything(self) -> bool:
        return bool(_enough_members().all()) or Club.objects.filter(shows_everything=True).exists()

    def standing_offers(self) -> bool:
        return self._if_any(StandingOffer.objects.all())

    def rating_filters(self) -> bool:
        return self._if_any(
            Challenge.objects.filter(Q(min_rating__isnull=False) | Q(max_rating__isnull=False))
        )

    def leagues(self) -> bool:
        return self._if_any(League.objects.all())

    def programs_leaderboard(self) -> bool:
        return self._if_any(Rating.objects.filter(player__kind=Player.Kind.BOT))

    def _if_any(self, uses: QuerySet[Any]) -> bool:
        return self.everything or uses.exists()


@cache
def _enough_members() -> QuerySet[Any, Any]:
    """It has a row if there are. Many pages ask it, so it is put together only once."""
    return confirmed_people().values_list("pk")[ENOUGH_MEMBERS - 1 : ENOUGH_MEMBERS]
