from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.fields import PlayerName, rules_field
from games.api.common.schema import operation
from games.api.players.profiles import PlayerEndpoint
from games.club.players import directory
from games.play.ratings import lists


class RulesQuery(serializers.Serializer):
    rules = rules_field(default="gala")


class LeaderboardQuery(RulesQuery):
    programs = serializers.BooleanField(default=False, help_text="That of members' programs instead.")


class RatingSerializer(serializers.Serializer):
    player = PlayerName()
    rating = serializers.IntegerField(source="rounded")
    deviation = serializers.IntegerField()
    provisional = serializers.BooleanField()
    games = serializers.IntegerField()


class RatingChangeSerializer(serializers.Serializer):
    """It does not name the game, which may be private."""

    rating = serializers.IntegerField(source="rounded")
    at = serializers.DateTimeField()


class Leaderboard(PlayerEndpoint):
    @operation(
        "get_leaderboard",
        "Ratings from the highest, the provisional ones last",
        query=LeaderboardQuery,
        answer=RatingSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        return self.page(lists.leaderboard(**self.query(LeaderboardQuery)), RatingSerializer)


class RatingHistory(PlayerEndpoint):
    @operation(
        "list_rating_history",
        "Their rating after each game, oldest first",
        query=RulesQuery,
        answer=RatingChangeSerializer(many=True),
    )
    def get(self, request: Request, name: str) -> Response:
        history = lists.history_of(
            directory.visible_player(name, self.player), self.query(RulesQuery)["rules"]
        )
        return self.page(history, RatingChangeSerializer)
