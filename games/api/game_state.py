"""A game as the API shows it. It is the same for every viewer, so it holds nobody's secrets."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api.fields import PlayerName
from games.api.terms import TermsSerializer
from games.play import record
from games.play.models import Game
from games.players.links import absolute
from games.rules.side import Side


class SideOrNull(serializers.ChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(["white", "black"], allow_null=True, **options)

    def to_representation(self, value: Any) -> Any:
        return value or None


class TimeLeftSerializer(serializers.Serializer):
    """Seconds that each side had, or will have, at the start of its turn."""

    white = serializers.IntegerField()
    black = serializers.IntegerField()


class GameSerializer(TermsSerializer):
    id = serializers.CharField()
    url = serializers.SerializerMethodField()
    white = PlayerName()
    black = PlayerName()
    status = serializers.ChoiceField(Game.Status.values)
    position = serializers.CharField()
    ply = serializers.IntegerField(help_text="The number of moves played.")
    turn = SideOrNull()
    moves = serializers.SerializerMethodField()
    legal_moves = serializers.SerializerMethodField()
    result = serializers.ChoiceField(["*", "1-0", "0-1", "1/2-1/2"])
    reason = serializers.SerializerMethodField()
    deadline = serializers.DateTimeField(allow_null=True)
    time_left = serializers.SerializerMethodField()
    draw_offer = SideOrNull(help_text="The side whose offer stands.")
    takeback_offer = SideOrNull(help_text="The side whose request stands.")
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)

    def get_url(self, game: Game) -> str:
        return absolute(game.get_absolute_url())

    def get_moves(self, game: Game) -> list[str]:
        if "moves" not in self.context:
            self.context["moves"] = record.moves_by_game(self.parent.instance if self.parent else [game])  # type: ignore[arg-type]
        moves: list[str] = self.context["moves"][game.pk]
        return moves

    def get_legal_moves(self, game: Game) -> list[str]:
        return sorted(map(str, game.rule_set.legal_moves(game.board))) if game.is_active else []

    @extend_schema_field(TimeLeftSerializer(allow_null=True))
    def get_time_left(self, game: Game) -> dict[str, int] | None:
        return {side: int(game.time_left(side).total_seconds()) for side in Side} if game.deadline else None

    def get_reason(self, game: Game) -> str | None:
        return game.reason or None
