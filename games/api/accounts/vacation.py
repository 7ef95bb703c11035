from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.common.endpoint import Endpoint
from games.api.common.fields import Strict
from games.api.common.schema import refuses
from games.play.actions import timeouts, vacations
from games.play.clocks import vacation_allowance


class NewVacationSerializer(Strict):
    days = serializers.IntegerField(
        min_value=1, max_value=vacation_allowance.AT_MOST, help_text="Counted from now."
    )


class VacationSerializer(serializers.Serializer):
    until = serializers.DateTimeField(allow_null=True)
    days_left = serializers.IntegerField()


@extend_schema(tags=["me"], responses={200: VacationSerializer})
class Vacation(Endpoint):
    @extend_schema(operation_id="get_vacation", summary="Your vacation")
    def get(self, request: Request) -> Response:
        now = timezone.now()
        vacation = vacations.current(self.player, now)
        state = {"until": vacation and vacation.end, "days_left": vacations.days_left(self.player, now)}
        return Response(VacationSerializer(state).data)

    @refuses("no_vacation_left")
    @extend_schema(operation_id="take_vacation", summary="Pause your clocks", request=NewVacationSerializer)
    def put(self, request: Request) -> Response:
        vacations.take(self.player, self.body(NewVacationSerializer)["days"], timezone.now())
        return self._changed(request)

    @extend_schema(operation_id="end_vacation", summary="Come back early")
    def delete(self, request: Request) -> Response:
        vacations.come_back(self.player, timezone.now())
        return self._changed(request)

    def _changed(self, request: Request) -> Response:
        timeouts.catch_up(timezone.now(), self.player)
        return self.get(request)
