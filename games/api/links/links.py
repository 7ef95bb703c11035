"""API endpoints for the links to other clubs."""

from typing import cast

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.club.operators_only import OperatorEndpoint
from games.api.common.endpoint import Endpoint
from games.api.common.fields import PlayerFields, Strict, TextOrNull
from games.api.common.schema import operation, refuses
from games.club.players.grants import Grant
from games.club.players.models import Scope
from games.club.roles import require_operator
from games.core.outbound import MAX_URL_LENGTH
from games.links import access, actions
from games.links.models import Link


class NewLinkSerializer(Strict):
    url = serializers.CharField(max_length=MAX_URL_LENGTH, help_text="The other club's address.")


class LinkSerializer(serializers.Serializer):
    id = serializers.CharField()
    url = serializers.CharField()
    host = serializers.CharField(help_text="What follows the `@` in its members' names.")
    name = serializers.CharField(help_text="What that club calls itself.")
    status = serializers.ChoiceField(Link.Status.values)


class LinkHealthSerializer(LinkSerializer):
    reached_at = serializers.DateTimeField(allow_null=True, help_text="When that site last answered.")
    failing_since = serializers.DateTimeField(allow_null=True)
    failure = TextOrNull(read_only=True, help_text="Why the last attempt failed, in English.")
    disagreed_at = serializers.DateTimeField(allow_null=True, help_text="When a change was last refused.")
    waiting = serializers.IntegerField(source="unsent.count", help_text="Changes that it has yet to confirm.")
    running_games = serializers.IntegerField(source="games.running.count")


class LinkedPlayerSerializer(PlayerFields):
    barred = serializers.BooleanField(source="is_barred")


@extend_schema(tags=["links"])
class LinkEndpoint(OperatorEndpoint):
    pass


@extend_schema(tags=["links"])
class Links(Endpoint):
    write_scope = Scope.OPERATE

    @operation("list_links", "The linked clubs", answer=LinkSerializer(many=True))
    def get(self, request: Request) -> Response:
        """With the scope `operate`, also requests, and ended links whose games go on."""
        may_operate = Scope.OPERATE in cast(Grant, request.auth).scopes
        return self.page(access.links_for(self.player) if may_operate else access.linked(), LinkSerializer)

    @refuses("club_unreachable", "limit_reached")
    @operation(
        "create_link",
        "Ask another club for a link",
        body=NewLinkSerializer,
        answer={201: LinkSerializer},
        example=("A club", {"url": "https://gala.example.org"}),
    )
    def post(self, request: Request) -> Response:
        """Safe to repeat. If that club has asked already, this accepts."""
        require_operator(self.player)
        link = actions.ask(self.player, self.body(NewLinkSerializer)["url"], timezone.now())
        return Response(LinkSerializer(link).data, 201)


class OneLink(LinkEndpoint):
    @operation("get_link", "A link and its health", answer=LinkHealthSerializer)
    def get(self, request: Request, id: str) -> Response:
        return Response(LinkHealthSerializer(access.managed_link(self.player, id)).data)

    @operation("end_link", "End a link, or decline or withdraw a request")
    def delete(self, request: Request, id: str) -> Response:
        """Running games go on."""
        actions.end(self.player, id, timezone.now())
        return Response(status=204)


class Accept(LinkEndpoint):
    @refuses("link_closed", "club_unreachable", "limit_reached")
    @operation("accept_link", "Accept another club's request", answer=LinkSerializer)
    def post(self, request: Request, id: str) -> Response:
        return Response(LinkSerializer(actions.accept(self.player, id, timezone.now())).data)


class Key(LinkEndpoint):
    @operation("change_link_key", "Give this site a new signing key")
    def post(self, request: Request) -> Response:
        """Linked clubs fetch it by themselves."""
        actions.change_key(self.player, timezone.now())
        return Response(status=204)


class Players(LinkEndpoint):
    @operation(
        "list_linked_players",
        "That club's players whom this site knows",
        answer=LinkedPlayerSerializer(many=True),
    )
    def get(self, request: Request, id: str) -> Response:
        return self.page(access.players_of(access.managed_link(self.player, id)), LinkedPlayerSerializer)


class Bar(LinkEndpoint):
    @operation("bar_linked_player", "Bar one of that club's players")
    def put(self, request: Request, id: str, name: str) -> Response:
        """They can start no game here, and chat with nobody. Running games go on."""
        actions.set_barred(access.managed_player(self.player, id, name), is_barred=True)
        return Response(status=204)

    @operation("unbar_linked_player", "Lift the bar")
    def delete(self, request: Request, id: str, name: str) -> Response:
        actions.set_barred(access.managed_player(self.player, id, name), is_barred=False)
        return Response(status=204)
