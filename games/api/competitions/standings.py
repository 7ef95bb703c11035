"""A round robin's table, as tournaments and leagues show it."""

from typing import Any

from rest_framework import serializers

from games.api.common.fields import PlayerName, name_json
from games.competitions.tournaments.scoring.crosstable import Row
from games.rules.side import Side


class MeetingSerializer(serializers.Serializer):
    game = serializers.CharField()
    opponent = PlayerName()
    side = serializers.ChoiceField([side.value for side in Side])
    score = serializers.FloatField(allow_null=True, help_text="Null while the game runs.")
    by_forfeit = serializers.BooleanField()
    annulled = serializers.BooleanField(help_text="Then neither player scores.")


class StandingSerializer(serializers.Serializer):
    rank = serializers.IntegerField()
    player = PlayerName()
    points = serializers.FloatField()
    sonneborn_berger = serializers.FloatField()
    withdrawn = serializers.BooleanField()
    seed = serializers.IntegerField(help_text="1 is the best, and wins a tie. 0 if there are no seeds.")
    games = MeetingSerializer(many=True)
    next_opponents = PlayerName(
        many=True, help_text="Of the games that have yet to start, the likeliest first."
    )

    def to_representation(self, row: Row) -> dict[str, Any]:
        """Written out, since going through the fields takes five times as long, for up to 256 players."""
        return {
            "rank": row.rank,
            "player": name_json(row.player),
            "points": row.points,
            "sonneborn_berger": row.sonneborn_berger,
            "withdrawn": row.withdrawn,
            "seed": row.seed,
            "games": [
                {
                    "game": game.pk,
                    "opponent": name_json(opponent),
                    "side": side,
                    "score": score,
                    "by_forfeit": by_forfeit,
                    "annulled": game.is_annulled,
                }
                for game, side, _player, opponent, score, by_forfeit in row.meetings
            ],
            "next_opponents": list(map(name_json, row.next_opponents)),
        }


class GroupSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    standings = StandingSerializer(source="rows", many=True)
