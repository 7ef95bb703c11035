"""API endpoints for what needs an operator's attention: the desk, reports and the site's health."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.operators_only import OperatorEndpoint
from games.api.common.fields import PlayerName, Strict
from games.api.common.schema import refuses
from games.members import attention, checkups
from games.moderation import actions as moderation


class FindingSerializer(serializers.Serializer):
    name = serializers.CharField()
    status = serializers.CharField(help_text="`passed`, `failed` or `not checked`.")
    detail = serializers.CharField()
    advice = serializers.CharField()


class HealthSerializer(serializers.Serializer):
    findings = FindingSerializer(many=True)
    examined_at = serializers.DateTimeField(allow_null=True, help_text="When the slow checks last ran.")
    is_under_way = serializers.BooleanField()


class LateGameSerializer(serializers.Serializer):
    id = serializers.CharField(allow_null=True, help_text="Null if you may not see the game.")
    player = PlayerName(help_text="Whose time runs out.")
    opponent = PlayerName()
    deadline = serializers.DateTimeField()


class DeskSerializer(serializers.Serializer):
    """A number counts what waits. A list holds the first 20."""

    applications = serializers.IntegerField()
    reports = serializers.IntegerField()
    ruling_requests = serializers.IntegerField(help_text="Those that you may answer.")
    undelivered_invitations = serializers.IntegerField()
    bouncing_count = serializers.IntegerField()
    bouncing = PlayerName(many=True)
    timing_out_count = serializers.IntegerField()
    timing_out = LateGameSerializer(many=True)
    health = HealthSerializer()


class ReportQuery(serializers.Serializer):
    handled = serializers.BooleanField(default=False)


class FiledReportSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    reporter = PlayerName()
    accused = PlayerName()
    text = serializers.CharField()
    chat = serializers.CharField(help_text="The latest between the two, as it stood then.")
    handled = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class ClosingSerializer(Strict):
    suspend = serializers.BooleanField(default=False, help_text="Whether to suspend the accused as well.")


@extend_schema(tags=["desk"])
class DeskEndpoint(OperatorEndpoint):
    pass


class Desk(DeskEndpoint):
    @extend_schema(operation_id="get_desk", summary="What needs attention", responses=DeskSerializer)
    def get(self, request: Request) -> Response:
        return Response(DeskSerializer(attention.needed(self.player, timezone.now())).data)


class Checkup(DeskEndpoint):
    @extend_schema(
        operation_id="ask_for_checkup",
        summary="Run the doctor's slow checks",
        request=None,
        responses={202: None},
    )
    def post(self, request: Request) -> Response:
        """The desk has the findings a few minutes later. The site sends one mail, to itself."""
        checkups.ask_for_one(timezone.now())
        return Response(status=202)


class Reports(DeskEndpoint):
    @extend_schema(
        operation_id="list_reports",
        summary="Players' reports",
        parameters=[ReportQuery],
        responses=FiledReportSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        return self.page(moderation.reports(**self.query(ReportQuery)), FiledReportSerializer)


class CloseReport(DeskEndpoint):
    @refuses("not_allowed")
    @extend_schema(
        operation_id="close_report",
        summary="Mark a report as dealt with",
        request=ClosingSerializer,
        responses={204: None},
    )
    def post(self, request: Request, id: int) -> Response:
        moderation.close_report(id, timezone.now(), suspending=self.body(ClosingSerializer)["suspend"])
        return Response(status=204)
