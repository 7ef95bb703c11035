from typing import Any, cast

from django.db.models import QuerySet
from rest_framework.generics import GenericAPIView
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from games.players.models import Player, Scope


class Endpoint(GenericAPIView):
    """GET needs `read_scope`; every other method needs `write_scope`."""

    read_scope = Scope.READ
    write_scope = Scope.PLAY
    metadata_class = None

    @property
    def player(self) -> Player:
        return cast(Player, self.request.user)

    def body(self, serializer: type[Serializer], **options: Any) -> dict[str, Any]:
        return _validated(serializer(data=self.request.data, **options))

    def query(self, serializer: type[Serializer]) -> dict[str, Any]:
        return _validated(serializer(data=self.request.query_params.dict()))

    def page(self, rows: QuerySet[Any], serializer: type[Serializer]) -> Response:
        return self.get_paginated_response(serializer(self.paginate_queryset(rows), many=True).data)


def _validated(serializer: Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
