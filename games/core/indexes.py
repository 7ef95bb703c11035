from django.db import models


def index_of_set(field: str, name: str) -> models.Index:
    """Of the rows in which the field is set. For text, `db_index` would make two indexes of all rows."""
    return models.Index(fields=[field], name=name, condition=models.Q(**{f"{field}__isnull": False}))
