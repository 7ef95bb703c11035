"""API endpoints for blocking a player, and for reporting one to the operator."""

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.fields import PlayerName, Strict
from games.api.common.idempotency import idempotent
from games.api.common.schema import operation, refuses
from games.api.players.profiles import PlayerEndpoint
from games.club.players import directory
from games.desk.moderation import actions as moderation
from games.desk.moderation.models import MAX_REPORT_LENGTH
from games.play.actions import blocking


class ReportSerializer(Strict):
    text = serializers.CharField(max_length=MAX_REPORT_LENGTH, help_text="What happened.")


class Report(PlayerEndpoint):
    @idempotent
    @refuses("not_allowed", "limit_reached")
    @operation("report_player", "Report to the operator", body=ReportSerializer)
    def post(self, request: Request, name: str) -> Response:
        """The operators also get the latest chat between the two of you.

        A report about an operator goes to the others alone. If there is none, it waits until there is.
        """
        accused = directory.visible_player(name, self.player)
        moderation.report(self.player, accused, self.body(ReportSerializer)["text"], timezone.now())
        return Response(status=204)


class Blocks(PlayerEndpoint):
    @operation("list_blocks", "Whom you block", answer=PlayerName(many=True))
    def get(self, request: Request) -> Response:
        return self.page(directory.blocked_by(self.player), PlayerName)


class OneBlock(PlayerEndpoint):
    @refuses("not_allowed", "limit_reached")
    @operation("block", "Block: no challenges, no chat")
    def put(self, request: Request, name: str) -> Response:
        blocking.block(self.player, directory.visible_player(name, self.player))
        return Response(status=204)

    @operation("unblock", "Lift a block")
    def delete(self, request: Request, name: str) -> Response:
        blocking.unblock(self.player, directory.visible_player(name, self.player))
        return Response(status=204)
