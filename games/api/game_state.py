"""A game as the API shows it. It is the same for every viewer, so it holds nobody's secrets."""

from collections import defaultdict
from collections.abc import Sequence

from rest_framework import serializers

from games.api.fields import PlayerName
from games.api.terms import TermsSerializer
from games.play.models import Game, PlayedMove
from games.players.links import absolute


class GameSerializer(TermsSerializer):
    id = serializers.CharField()
    url = serializers.SerializerMethodField()
    white = PlayerName()
    black = PlayerName()
    status = serializers.ChoiceField(Game.Status.values)
    position = serializers.CharField()
    ply = serializers.IntegerField(help_text="The number of moves played.")
    turn = serializers.ChoiceField(["white", "black"], allow_null=True)
    moves = serializers.SerializerMethodField()
    legal_moves = serializers.SerializerMethodField()
    result = serializers.ChoiceField(["*", "1-0", "0-1", "1/2-1/2"])
    reason = serializers.SerializerMethodField()
    deadline = serializers.DateTimeField(allow_null=True)
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField(allow_null=True)

    def get_url(self, game: Game) -> str:
        return absolute(game.get_absolute_url())

    def get_moves(self, game: Game) -> list[str]:
        if "moves" not in self.context:
            self.context["moves"] = _moves_by_game(self.parent.instance if self.parent else [game])  # type: ignore[arg-type]
        moves: list[str] = self.context["moves"][game.pk]
        return moves[: game.ply]  # the opponent may have answered since the game was read

    def get_legal_moves(self, game: Game) -> list[str]:
        return sorted(map(str, game.rule_set.legal_moves(game.board))) if game.is_active else []

    def get_reason(self, game: Game) -> str | None:
        return game.reason or None


def _moves_by_game(games: Sequence[Game]) -> dict[str, list[str]]:
    moves = defaultdict(list)
    for game_id, text in PlayedMove.objects.filter(game__in=games).values_list("game", "text"):
        moves[game_id].append(text)
    return moves
