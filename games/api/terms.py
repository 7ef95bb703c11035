from rest_framework import serializers

from games.api.fields import Strict, rules_field
from games.play.clock import MAX_DAYS_PER_MOVE


class ClockSerializer(Strict):
    days_per_move = serializers.IntegerField(min_value=1, max_value=MAX_DAYS_PER_MOVE)


class TermsSerializer(serializers.Serializer):
    rules = rules_field()
    clock = ClockSerializer(source="clock_terms", allow_null=True)
    rated = serializers.BooleanField()
    vacation = serializers.BooleanField()
    private = serializers.BooleanField()
