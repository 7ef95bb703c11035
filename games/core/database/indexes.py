"""A partial index for columns that are mostly empty."""

from django.db import models


def index_of_set(field: str, name: str) -> models.Index:
    """A partial index of the rows in which the field is set.

    On text, `db_index` would make two full indexes.
    """
    return models.Index(fields=[field], name=name, condition=models.Q(**{f"{field}__isnull": False}))
