from collections.abc import Callable
from datetime import datetime
from typing import cast

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.authentication import require_scope
from games.api.common.endpoint import Endpoint
from games.api.common.fields import PageUrl, PlayerName
from games.api.common.idempotency import idempotent
from games.api.common.schema import operation, refuses
from games.api.competitions.standings import GroupSerializer
from games.api.competitions.tournaments import EntrantSerializer, games_at_once_field
from games.api.lobby.terms import NewTermsSerializer, TermsSerializer
from games.club.players.accounts import player_named
from games.club.players.grants import Grant
from games.club.players.models import Player, Scope
from games.competitions.entering import lists
from games.competitions.leagues import access, actions, editing, seasons
from games.competitions.leagues.models import MAX_BREAK_DAYS, USUAL_DIVISION_SIZE, League
from games.competitions.tournaments.models import (
    MAX_DESCRIPTION_LENGTH,
    MAX_IN_A_GROUP,
    MAX_NAME_LENGTH,
    Tournament,
)
from games.competitions.tournaments.scoring.crosstable import tables_of, winners
from games.core.costly_work import costly_work
from games.play.clocks.arithmetic import DEFAULT_CLOCK


class NewLeagueSerializer(NewTermsSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    description = serializers.CharField(default="", allow_blank=True, max_length=MAX_DESCRIPTION_LENGTH)
    division_size = serializers.IntegerField(
        default=USUAL_DIVISION_SIZE, min_value=2, max_value=MAX_IN_A_GROUP
    )
    movers = serializers.IntegerField(
        default=1,
        min_value=0,
        max_value=MAX_IN_A_GROUP // 2,
        help_text="So many go up, and so many down, between two divisions. At most half a division.",
    )
    double = serializers.BooleanField(default=False, help_text="Each pair plays two games.")
    admits_programs = serializers.BooleanField(default=False, help_text="Members' programs may join.")
    games_at_once = games_at_once_field()
    break_days = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_BREAK_DAYS,
        help_text="So long after a season, the next starts by itself. Without it, you start each.",
    )


class LeagueQuery(serializers.Serializer):
    invited = serializers.BooleanField(default=False, help_text="Only those that you are invited to.")


class SeasonSerializer(serializers.Serializer):
    number = serializers.IntegerField(source="season")
    status = serializers.ChoiceField([Tournament.Status.RUNNING.value, Tournament.Status.FINISHED.value])
    tournament = serializers.CharField(source="pk", help_text="The id that its games bear.")
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)
    champion = PlayerName(allow_null=True)
    divisions = GroupSerializer(many=True, help_text="The top division first.")


class LeagueSummarySerializer(TermsSerializer):
    id = serializers.CharField()
    url = PageUrl()
    name = serializers.CharField()
    description = serializers.CharField()
    organiser = PlayerName()
    division_size = serializers.IntegerField()
    movers = serializers.IntegerField()
    double = serializers.BooleanField()
    games_at_once = serializers.IntegerField(allow_null=True)
    admits_programs = serializers.BooleanField()
    break_days = serializers.IntegerField(allow_null=True)
    next_season_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()
    closed_at = serializers.DateTimeField(allow_null=True)


class LeagueSerializer(LeagueSummarySerializer):
    members = PlayerName(many=True, help_text="Who would play in the next season.")
    seasons = SeasonSerializer(source="whole_seasons", many=True, help_text="Oldest first.")


class LeagueEndpoint(Endpoint):
    write_scope = Scope.CHALLENGE

    def whole(self, league: League, status: int = 200) -> Response:
        played = list(league.seasons)
        for season in played:
            tables = tables_of(season)
            vars(season).update(divisions=tables, champion=next(iter(winners(season, tables)), None))
        vars(league).update(
            members=access.members_after(league, played[-1] if played else None), whole_seasons=played
        )
        return Response(LeagueSerializer(league).data, status)


class Leagues(LeagueEndpoint):
    is_open_data = True

    @operation(
        "list_leagues",
        "Those that can be joined, and closed ones whose last season still runs",
        query=LeagueQuery,
        answer=LeagueSummarySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        if self.query(LeagueQuery)["invited"]:
            require_scope(cast(Grant | None, request.auth), self.read_scope)
            return self.page(lists.leagues_inviting(self.player), LeagueSummarySerializer)
        return self.page(access.shown_to(self.viewer), LeagueSummarySerializer)

    @idempotent
    @refuses("limit_reached", "not_for_programs")
    @operation(
        "create_league",
        "Open a league",
        body=NewLeagueSerializer,
        answer={201: LeagueSerializer},
        example=(
            "Divisions of six",
            {"name": "Club league", "rules": "gala", "division_size": 6, "movers": 2},
        ),
    )
    def post(self, request: Request) -> Response:
        """To play in it yourself, join it like anybody else."""
        body = {"clock_terms": DEFAULT_CLOCK} | self.body(NewLeagueSerializer)
        return self.whole(actions.create(League(organiser=self.player, **body), timezone.now()), 201)


class OneLeague(LeagueEndpoint):
    is_open_data = True

    @operation("get_league", "With all its seasons", answer=LeagueSerializer)
    def get(self, request: Request, id: str) -> Response:
        with costly_work(request):
            return self.whole(access.visible_league(id))

    @refuses("not_your_league", "league_closed", "season_running", "limit_reached")
    @operation(
        "change_league",
        "Change its name, description or break, or between seasons anything",
        body=NewLeagueSerializer,
        answer=LeagueSerializer,
        example=("A new name", {"name": "Thursday league"}),
    )
    def patch(self, request: Request, id: str) -> Response:
        """Its members are told of new terms."""
        values = self.body(NewLeagueSerializer, partial=True)
        return self.whole(editing.change(id, self.player, values, timezone.now()))


class Remove(LeagueEndpoint):
    @refuses("league_closed", "not_your_league", "unknown_player")
    @operation(
        "remove_from_league",
        "Take somebody off the list for coming seasons",
        body=EntrantSerializer,
        answer=LeagueSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        return self.whole(
            actions.remove(id, self.player, player_named(self.body(EntrantSerializer)["username"]))
        )


def _endpoint(
    action: Callable[[str, Player, datetime], League],
    summary: str,
    *codes: str,
    scope: Scope = Scope.CHALLENGE,
) -> type[Endpoint]:
    class Act(LeagueEndpoint):
        write_scope = scope

        @refuses(*codes)
        @operation(f"{action.__name__}_league", summary, answer=LeagueSerializer)
        def post(self, request: Request, id: str) -> Response:
            with costly_work(request):
                return self.whole(action(id, self.player, timezone.now()))

    return Act


_OF_THE_ORGANISER = ("league_closed", "not_your_league")
ACTIONS = {
    "join": _endpoint(
        actions.join,
        "Join, from the next season on",
        "league_closed",
        "blocked",
        "limit_reached",
        "not_for_programs",
    ),
    "leave": _endpoint(
        actions.leave, "Leave, or decline an invitation. Your games of a running season go on"
    ),
    "withdraw": _endpoint(actions.withdraw, "Leave, and resign your running games in it", scope=Scope.PLAY),
    "start": _endpoint(
        seasons.start, "Start the next season", *_OF_THE_ORGANISER, "season_running", "not_allowed"
    ),
    "close": _endpoint(actions.close, "Have no more seasons", *_OF_THE_ORGANISER),
}
