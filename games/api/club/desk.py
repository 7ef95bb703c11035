"""API endpoints for what needs an operator's attention, and for the site's health."""

from django.conf import settings
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.operators_only import OperatorEndpoint
from games.api.common.fields import PlayerName
from games.api.common.schema import operation
from games.desk.members import attention, checkups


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
    requests_without_arbiter = serializers.IntegerField(help_text="On your games. Name an arbiter for them.")
    undelivered_invitations = serializers.IntegerField()
    link_requests = serializers.IntegerField()
    failing_links = serializers.IntegerField(help_text="Those that have not worked for an hour.")
    proposed_matches = serializers.IntegerField()
    bouncing_count = serializers.IntegerField()
    bouncing = PlayerName(many=True)
    timing_out_count = serializers.IntegerField()
    timing_out = LateGameSerializer(many=True)
    health = HealthSerializer()
    version = serializers.SerializerMethodField(help_text="Of Gala, as `gala --version` prints it.")

    def get_version(self, needs: attention.Attention) -> str:
        return str(settings.GALA_VERSION)


@extend_schema(tags=["desk"])
class DeskEndpoint(OperatorEndpoint):
    pass


class Desk(DeskEndpoint):
    @operation("get_desk", "What needs attention", answer=DeskSerializer)
    def get(self, request: Request) -> Response:
        return Response(DeskSerializer(attention.needed(self.player, timezone.now())).data)


class Checkup(DeskEndpoint):
    @operation("ask_for_checkup", "Run the doctor's slow checks", answer={202: None})
    def post(self, request: Request) -> Response:
        """The desk has the findings a few minutes later. The site sends one mail, to itself."""
        checkups.ask_for_one(timezone.now())
        return Response(status=202)
