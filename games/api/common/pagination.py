"""Pages that continue after a row, not at a count.

A client that moves in each game of one page changes the list as it goes; with offsets it would skip games.
"""

from typing import Any

from django.core import signing
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

PAGE_SIZE, MAX_PAGE_SIZE = 50, 200


class PageQuery(serializers.Serializer):
    cursor = serializers.CharField(required=False, max_length=500)
    limit = serializers.IntegerField(default=PAGE_SIZE, min_value=1, max_value=MAX_PAGE_SIZE)


class KeysetPagination(BasePagination):
    """The list's ordering must be unique and hold no nulls."""

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        query = PageQuery(data=request.query_params)
        query.is_valid(raise_exception=True)
        limit, ordering = query.validated_data["limit"], queryset.query.order_by
        if cursor := query.validated_data.get("cursor"):
            queryset = _after(queryset, cursor, salt=request.path)
        rows = list(queryset[: limit + 1])
        self._next = None
        if len(rows) > limit:
            keys = [str(getattr(rows[limit - 1], key.lstrip("-"))) for key in ordering]
            cursor = signing.Signer(salt=request.path).sign_object(keys, compress=True)
            self._next = replace_query_param(request.build_absolute_uri(), "cursor", cursor)
        return rows[:limit]

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self._next})

    def get_paginated_response_schema(self, schema: Any) -> dict[str, Any]:
        following = {
            "type": "string",
            "format": "uri",
            "nullable": True,
            "description": "The next page.",
            "example": None,
        }
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": following},
        }

    def get_schema_operation_parameters(self, view: Any) -> list[dict[str, Any]]:
        limit = {"type": "integer", "minimum": 1, "maximum": MAX_PAGE_SIZE, "default": PAGE_SIZE}
        return [
            {"name": "cursor", "in": "query", "description": "Part of `next`.", "schema": {"type": "string"}},
            {"name": "limit", "in": "query", "description": "The size of a page.", "schema": limit},
        ]


def whole_list(rows: Any) -> Response:
    """For a list that is always short."""
    return Response({"results": rows, "next": None})


def _after(rows: QuerySet[Any], cursor: str, salt: str) -> QuerySet[Any]:
    try:
        values = signing.Signer(salt=salt).unsign_object(cursor)
    except signing.BadSignature:
        raise serializers.ValidationError({"cursor": _("Take it from `next`, unchanged.")}) from None
    later, same = Q(), Q()
    for key, value in zip(map(str, rows.query.order_by), values, strict=True):
        name = key.lstrip("-")
        later |= same & Q(**{f"{name}__{'lt' if key.startswith('-') else 'gt'}": value})
        same &= Q(**{name: value})
    return rows.filter(later)
