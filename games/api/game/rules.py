"""API endpoints that list the rule sets and play moves from any position."""

from collections.abc import Iterable
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.endpoint import OpenEndpoint
from games.api.common.fields import BoundedList, Strict, move_field, side_or_null, texts
from games.api.common.pagination import whole_list
from games.api.common.schema import operation, refuses
from games.core.costly_work import costly_work
from games.play.access import known_rules
from games.rules import RULE_SETS, pgn
from games.rules.grid import Square
from games.rules.odds.handicaps import handicaps_of
from games.rules.outcome import UNFINISHED
from games.rules.replay import MAX_PLIES, Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side

REPLAY_REFUSALS = (
    "malformed_position",
    "malformed_record",
    "malformed_move",
    "illegal_move",
    "ambiguous_move",
)


class RuleSetSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    files = serializers.IntegerField(source="grid.files")
    ranks = serializers.IntegerField(source="grid.ranks")
    setup = serializers.CharField(help_text="The position at the start.")
    pieces = serializers.DictField(source="piece_names", child=serializers.CharField())
    zones = serializers.SerializerMethodField(
        help_text="The squares of each part of the board that the rules name."
    )

    def get_zones(self, rules: RuleSet) -> dict[str, list[str]]:
        return {name: _names(rules, sorted(squares)) for name, squares in rules.zones.items()}


class AnalyseSerializer(Strict):
    position = serializers.CharField(required=False, allow_null=True, help_text="The set-up if left out.")
    record = serializers.CharField(
        required=False, help_text="PGN or a bare list of moves, played before `moves`."
    )
    moves = BoundedList(child=move_field(), required=False, max_length=MAX_PLIES)


class AnalysisSerializer(serializers.Serializer):
    rules = serializers.CharField(help_text="A record may name other rules than the route.")
    position = serializers.CharField()
    turn = side_or_null("Who is to move")
    moves = texts(help_text="The moves that were sent, in standard notation.")
    legal_moves = texts()
    routes = serializers.DictField(
        child=texts(), help_text="For each legal move, the squares of its shortest route."
    )
    move_routes = serializers.ListField(child=texts(), help_text="The same for each of `moves`.")
    result = serializers.CharField()
    reason = serializers.CharField(allow_null=True)


class RuleSets(OpenEndpoint):
    @operation("list_rules", "The rule sets", answer=RuleSetSerializer(many=True))
    def get(self, request: Request) -> Response:
        return whole_list(RuleSetSerializer(RULE_SETS.values(), many=True).data)


class HandicapSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField(help_text="What the giver plays without.")
    white = serializers.CharField(help_text="The position if White gives it.")
    black = serializers.CharField(help_text="The position if Black gives it.")


class Handicaps(OpenEndpoint):
    @operation("list_handicaps", "Odds to give, the mildest first", answer=HandicapSerializer(many=True))
    def get(self, request: Request, id: str) -> Response:
        rules = known_rules(id)
        rows = [
            {"id": each.id, "name": each.name}
            | {side.value: str(each.position(rules, side)) for side in Side}
            for each in handicaps_of(rules)
        ]
        return whole_list(HandicapSerializer(rows, many=True).data)


class Analyse(OpenEndpoint):
    @refuses(*REPLAY_REFUSALS)
    @operation(
        "analyse",
        "Play moves from any position",
        body=AnalyseSerializer,
        answer=AnalysisSerializer,
        example=("Two moves", {"moves": ["b3-d5", "a7-b6"]}),
    )
    def post(self, request: Request, id: str) -> Response:
        """Nothing is stored. With this, a client needs no rules of its own."""
        with costly_work(request):
            replay = replay_from(id, self.body(AnalyseSerializer))
            rules, legal = replay.rules, sorted(replay.legal_moves, key=str)
            played = [_names(rules, replay.route(ply + 1)) for ply in range(len(replay.moves))]
        outcome = replay.outcome
        analysis = {
            "rules": replay.rules.id,
            "position": replay.position,
            "turn": None if outcome else replay.position.turn,
            "moves": replay.moves,
            "legal_moves": legal,
            "routes": {move.text: _names(rules, rules.routes(replay.position, move)[0]) for move in legal},
            "move_routes": played,
            "result": outcome.result if outcome else UNFINISHED,
            "reason": outcome and outcome.reason,
        }
        return Response(AnalysisSerializer(analysis).data)


def _names(rules: RuleSet, squares: Iterable[Square]) -> list[str]:
    return [rules.grid.name(square) for square in squares]


def replay_from(rules_id: str, body: dict[str, Any]) -> Replay:
    rules = known_rules(rules_id)
    start = rules.parse_position(body.get("position") or rules.setup)
    replay = pgn.read(body["record"], rules, start).replay if "record" in body else Replay(rules, start)
    for text in body.get("moves", []):
        replay.play(text)
    return replay
