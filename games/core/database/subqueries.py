"""Totals over other rows, as columns of a query. They save a query each."""

from typing import Any

from django.db.models import Field, Func, IntegerField, QuerySet, Subquery


def count_of(rows: QuerySet[Any]) -> Subquery:
    return total_of(rows, "COUNT", "pk", IntegerField())


def total_of(rows: QuerySet[Any], function: str, column: str, kind: "Field[Any, Any]") -> Subquery:
    """As a plain function, since Django would add a GROUP BY for an aggregate."""
    return Subquery(rows.order_by().values(total=Func(column, function=function, output_field=kind)))
