from collections.abc import Callable
from datetime import datetime

from django.utils import timezone
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.endpoint import Endpoint
from games.api.common.fields import PlayerName, Strict
from games.api.common.idempotency import idempotent
from games.api.common.schema import refuses
from games.api.lobby.terms import NewTermsSerializer, TermsSerializer
from games.core.links import absolute
from games.play.clocks.arithmetic import DEFAULT_CLOCK
from games.play.models.ruling import MAX_REASON_LENGTH
from games.players.accounts import player_named
from games.players.models import Player, Scope
from games.rules.side import Side
from games.tournaments import access, actions
from games.tournaments.models import MAX_NAME_LENGTH, Tournament
from games.tournaments.replacing import replace_entrant
from games.tournaments.scoring.crosstable import crosstable, winners


class NewTournamentSerializer(NewTermsSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    double = serializers.BooleanField(default=False, help_text="Each pair plays two games.")
    join = serializers.BooleanField(default=True, help_text="Whether you play in it yourself.")


class EntrantSerializer(Strict):
    username = serializers.CharField(max_length=100)


class NewReplacementSerializer(EntrantSerializer):
    substitute = serializers.CharField(max_length=100, help_text="The name of whoever takes the place.")
    reason = serializers.CharField(max_length=MAX_REASON_LENGTH)


class ReplacementSerializer(serializers.Serializer):
    id = serializers.CharField()
    player = PlayerName()
    substitute = PlayerName()
    arbiter = PlayerName()
    reason = serializers.CharField()
    created_at = serializers.DateTimeField(source="made_at")


class MeetingSerializer(serializers.Serializer):
    game = serializers.CharField(source="game.pk")
    opponent = PlayerName()
    side = serializers.ChoiceField([side.value for side in Side])
    score = serializers.FloatField(allow_null=True, help_text="Null while the game runs.")
    by_forfeit = serializers.BooleanField()
    annulled = serializers.BooleanField(source="game.is_annulled", help_text="Then neither player scores.")


class StandingSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    player = PlayerName()
    points = serializers.FloatField()
    sonneborn_berger = serializers.FloatField()
    withdrawn = serializers.BooleanField()
    games = MeetingSerializer(source="meetings", many=True)


class TournamentSummarySerializer(TermsSerializer):
    id = serializers.CharField()
    url = serializers.SerializerMethodField(help_text="Whoever has it can join.")
    name = serializers.CharField()
    organiser = PlayerName()
    double = serializers.BooleanField()
    status = serializers.ChoiceField(Tournament.Status.values)
    created_at = serializers.DateTimeField()
    started_at = serializers.DateTimeField(allow_null=True)
    ended_at = serializers.DateTimeField(allow_null=True)

    def get_url(self, tournament: Tournament) -> str:
        return absolute(tournament.get_absolute_url())


class TournamentSerializer(TournamentSummarySerializer):
    standings = StandingSerializer(many=True)
    winners = PlayerName(many=True)
    replacements = ReplacementSerializer(source="named_replacements", many=True)


def _whole(tournament: Tournament, status: int = 200) -> Response:
    rows = crosstable(tournament)
    vars(tournament).update(standings=rows, winners=winners(tournament, rows))
    return Response(TournamentSerializer(tournament).data, status)


@extend_schema(tags=["tournaments"])
class TournamentEndpoint(Endpoint):
    write_scope = Scope.CHALLENGE


class Tournaments(TournamentEndpoint):
    @extend_schema(
        operation_id="list_tournaments",
        summary="Those that you hold or play in",
        responses=TournamentSummarySerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        return self.page(access.tournaments_of(self.player), TournamentSummarySerializer)

    @idempotent
    @refuses("limit_reached")
    @extend_schema(
        operation_id="create_tournament",
        summary="Open a round robin",
        request=NewTournamentSerializer,
        responses={201: TournamentSerializer},
        examples=[
            OpenApiExample("Rated", {"name": "Winter cup", "rules": "gala", "rated": True}, request_only=True)
        ],
    )
    def post(self, request: Request) -> Response:
        body = {"clock_terms": DEFAULT_CLOCK} | self.body(NewTournamentSerializer)
        join = bool(body.pop("join"))
        return _whole(
            actions.create(Tournament(organiser=self.player, **body), timezone.now(), join=join), 201
        )


class OneTournament(TournamentEndpoint):
    @extend_schema(
        operation_id="get_tournament", summary="With its crosstable", responses=TournamentSerializer
    )
    def get(self, request: Request, id: str) -> Response:
        return _whole(access.visible_tournament(id))


class Remove(TournamentEndpoint):
    @refuses("tournament_closed", "not_your_tournament", "unknown_player")
    @extend_schema(
        operation_id="remove_from_tournament",
        summary="Take somebody off the list, before the start",
        request=EntrantSerializer,
        responses=TournamentSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        return _whole(actions.remove(id, self.player, player_named(self.body(EntrantSerializer)["username"])))


class Replace(TournamentEndpoint):
    write_scope = Scope.PLAY  # as for any other ruling

    @refuses("not_an_arbiter", "tournament_closed", "unknown_player", "not_allowed", "limit_reached")
    @extend_schema(
        operation_id="replace_entrant",
        summary="Give an entrant's place to a substitute, as an arbiter",
        request=NewReplacementSerializer,
        responses=TournamentSerializer,
    )
    def post(self, request: Request, id: str) -> Response:
        """The entrant's games leave the table, and the substitute plays everybody afresh."""
        body = self.body(NewReplacementSerializer)
        substitute = player_named(body["substitute"])
        return _whole(
            replace_entrant(id, self.player, body["username"], substitute, body["reason"], timezone.now())
        )


def _endpoint(
    action: Callable[[str, Player, datetime], Tournament],
    summary: str,
    *codes: str,
    scope: Scope = Scope.CHALLENGE,
) -> type[Endpoint]:
    class Act(TournamentEndpoint):
        write_scope = scope

        @refuses("tournament_closed", *codes)
        @extend_schema(
            operation_id=f"{action.__name__}_tournament",
            summary=summary,
            request=None,
            responses=TournamentSerializer,
        )
        def post(self, request: Request, id: str) -> Response:
            return _whole(action(id, self.player, timezone.now()))

    return Act


ACTIONS = {
    "join": _endpoint(actions.join, "Join", "blocked", "limit_reached"),
    "leave": _endpoint(actions.leave, "Leave, only if it has not started"),
    "withdraw": _endpoint(
        actions.withdraw,
        "Withdraw, and resign your running games in it",
        "not_your_tournament",
        scope=Scope.PLAY,
    ),
    "start": _endpoint(actions.start, "Start all its games", "not_your_tournament", "not_allowed"),
    "cancel": _endpoint(actions.cancel, "Cancel, before the start", "not_your_tournament"),
}
