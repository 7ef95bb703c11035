"""API endpoints with which operators read and settle players' reports."""

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.desk import DeskEndpoint
from games.api.common.fields import PlayerName, Strict
from games.api.common.schema import operation, refuses
from games.desk.moderation import actions as moderation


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
    suspend = serializers.BooleanField(
        default=False, help_text="Whether to suspend the accused as well, or to bar one of another club."
    )


class Reports(DeskEndpoint):
    @operation("list_reports", "Players' reports", query=ReportQuery, answer=FiledReportSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Without those about you or your programs, which are for the other operators."""
        return self.page(moderation.reports(self.player, **self.query(ReportQuery)), FiledReportSerializer)


class CloseReport(DeskEndpoint):
    @refuses("not_allowed")
    @operation("close_report", "Mark a report as dealt with", body=ClosingSerializer)
    def post(self, request: Request, id: int) -> Response:
        moderation.close_report(
            self.player, id, timezone.now(), suspending=self.body(ClosingSerializer)["suspend"]
        )
        return Response(status=204)
