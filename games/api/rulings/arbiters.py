"""API endpoints for naming the site's arbiters."""

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.operators_only import OperatorEndpoint
from games.api.common.fields import PlayerFields
from games.api.common.schema import operation, refuses
from games.club import arbiters
from games.club.players.accounts import player_named
from games.desk.moderation import appointments


class ArbiterSerializer(PlayerFields):
    operator = serializers.BooleanField(source="is_superuser", help_text="An operator is always an arbiter.")


@extend_schema(tags=["rulings"])
class Arbiters(OperatorEndpoint):
    @refuses("not_an_operator")
    @operation("list_arbiters", "The site's arbiters", answer=ArbiterSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page(arbiters.arbiters(), ArbiterSerializer)


@extend_schema(tags=["rulings"])
class OneArbiter(OperatorEndpoint):
    @refuses("not_an_operator", "unknown_player", "not_allowed", "limit_reached")
    @operation("name_arbiter", "Name an arbiter")
    def put(self, request: Request, name: str) -> Response:
        appointments.name_arbiter(self.player, player_named(name), timezone.now())
        return Response(status=204)

    @refuses("not_an_operator", "not_allowed")
    @operation("dismiss_arbiter", "Take the role away")
    def delete(self, request: Request, name: str) -> Response:
        arbiters.dismiss_arbiter(self.player, name)
        return Response(status=204)
