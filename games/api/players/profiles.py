"""API endpoints for finding players, and for their profiles."""

from datetime import UTC, datetime, time

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.endpoint import Endpoint
from games.api.common.fields import PageUrl, PlayerFields, PlayerName
from games.api.common.schema import operation
from games.api.game.game_state import GameSerializer
from games.api.game.games import GameEndpoint
from games.club.players import directory
from games.club.players.activity import LATELY
from games.club.players.models import Player, Scope
from games.competitions.tournaments.access import titles_of
from games.play import lists, profiles


class SearchQuery(serializers.Serializer):
    search = serializers.CharField(
        default="", allow_blank=True, max_length=100, help_text="A part of the username or the real name."
    )
    active = serializers.BooleanField(default=False, help_text="Only those who were active lately.")
    welcomes_beginners = serializers.BooleanField(default=False, help_text="Only those who do.")


class ListedPlayerSerializer(PlayerFields):
    active_lately = serializers.BooleanField(help_text=f"They moved or signed in within {LATELY.days} days.")
    welcomes_beginners = serializers.BooleanField()


class TitleSerializer(serializers.Serializer):
    """A league's season or a listed tournament that they have won."""

    tournament = serializers.CharField(source="pk")
    name = serializers.CharField()
    season = serializers.IntegerField(help_text="0 unless it is of a league.")
    rules = serializers.CharField()
    ended_at = serializers.DateTimeField()


class RecordSerializer(serializers.Serializer):
    """In one rule set, against people. The rating is null until a rated game has ended."""

    rules = serializers.CharField(source="rules.id")
    rating = serializers.IntegerField(source="rating.rounded", allow_null=True)
    provisional = serializers.BooleanField(source="rating.provisional", allow_null=True)
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class HeadToHeadSerializer(serializers.Serializer):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class ProfileSerializer(ListedPlayerSerializer):
    real_name = serializers.CharField(help_text="Empty unless they have given one.")
    about = serializers.CharField(help_text="A line about themselves, or empty.")
    url = PageUrl()
    bot = serializers.BooleanField(source="is_computer", help_text="Whether it is one of the site's own.")
    kind = serializers.ChoiceField([kind.value for kind in (*Player.MEMBER_KINDS, Player.Kind.LINKED)])
    owner = PlayerName(allow_null=True, help_text="Of a `bot`.")
    your_record = HeadToHeadSerializer(help_text="Your own results against them.")
    joined_at = serializers.DateTimeField(source="date_joined")
    records = RecordSerializer(many=True, read_only=True)
    titles = TitleSerializer(many=True, read_only=True)


@extend_schema(tags=["players"])
class PlayerEndpoint(Endpoint):
    write_scope = Scope.ACCOUNT


class Players(PlayerEndpoint):
    is_open_data = True

    @operation("list_players", "Find players", query=SearchQuery, answer=ListedPlayerSerializer(many=True))
    def get(self, request: Request) -> Response:
        query = self.query(SearchQuery)
        return self.page(directory.search(self.viewer, query.pop("search"), **query), ListedPlayerSerializer)


class Profile(PlayerEndpoint):
    is_open_data = True

    @operation("get_player", "Ratings and results", answer=ProfileSerializer)
    def get(self, request: Request, name: str) -> Response:
        """Without a token, `real_name` is empty and `joined_at` is the start of its month."""
        player, against = directory.visible_player(name, self.viewer), profiles.HeadToHead(0, 0, 0)
        if directory.sees_real_names(self.viewer):
            against = profiles.head_to_head(self.player, player)
        else:
            month = player.date_joined.date().replace(day=1)
            player.real_name, player.date_joined = "", datetime.combine(month, time.min, UTC)
        vars(player).update(
            your_record=against, records=profiles.records_of(player), titles=titles_of(player)
        )
        return Response(ProfileSerializer(player).data)


@extend_schema(tags=["players"])
class PublicGames(GameEndpoint):
    is_open_data = True

    @operation("list_games_of_player", "Their public games", answer=GameSerializer(many=True))
    def get(self, request: Request, name: str) -> Response:
        return self.show_all(lists.public_games_of(directory.visible_player(name, self.viewer)))
