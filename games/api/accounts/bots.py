"""API endpoints for the accounts of a member's programs."""

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.endpoint import Endpoint
from games.api.common.fields import PlayerFields, PlayerName, Strict
from games.api.common.idempotency import idempotent
from games.api.common.schema import operation, refuses
from games.club.players.models import Scope
from games.desk.personal_data import bot_accounts


class NewBotSerializer(Strict):
    username = serializers.CharField(max_length=100)


class BotTokenSerializer(PlayerFields):
    token = serializers.CharField(help_text="Shown only now. Its scopes are `read`, `play` and `challenge`.")


class BotEndpoint(Endpoint):
    write_scope = Scope.ACCOUNT


class Bots(BotEndpoint):
    @operation("list_bots", "Your programs", answer=PlayerName(many=True))
    def get(self, request: Request) -> Response:
        return self.page(bot_accounts.bots_of(self.player), PlayerName)

    @idempotent
    @refuses("limit_reached")
    @operation(
        "create_bot",
        "Make an account for your program",
        body=NewBotSerializer,
        answer={201: BotTokenSerializer},
    )
    def post(self, request: Request) -> Response:
        bot, token = bot_accounts.create(self.player, self.body(NewBotSerializer)["username"])
        return Response({"username": bot.username, "token": token}, 201)


class OneBot(BotEndpoint):
    @operation("delete_bot", "Delete it, and resign its games")
    def delete(self, request: Request, name: str) -> Response:
        bot_accounts.delete(self.player, name, timezone.now())
        return Response(status=204)


class BotToken(BotEndpoint):
    @refuses("not_allowed")
    @operation("renew_bot_token", "Replace its token", answer=BotTokenSerializer)
    def post(self, request: Request, name: str) -> Response:
        bot = bot_accounts.own_bot(self.player, name)
        return Response({"username": bot.username, "token": bot_accounts.renew_token(self.player, name)})
