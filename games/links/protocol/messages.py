"""What two sites say to each other, and the check of it against the schema."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, NoReturn

from django.conf import settings

from games.club.models.club import the_club
from games.core.refusal import Refusal
from games.links.models import Link
from games.links.protocol import signing

CLUB_PATH, BATCH_PATH = "/link/v1/club", "/link/v1/batch"
MAX_BYTES, MAX_DOCUMENTS = 1024 * 1024, 25  # of a batch

Message = dict[str, Any]


def own_club() -> Message:
    return {"url": settings.GALA_SITE_URL, "name": the_club().name, "key": signing.public_key()}


def own_standing(link: Link) -> Message:
    """What every batch and every answer says of its sender."""
    return {"status": link.status, "asked": link.asked, "members_only": the_club().members_only}


def broken(rule: str) -> Refusal:
    """For the other site's developer, so it is not translated."""
    return Refusal("invalid_request", rule)


def read(body: bytes, name: str) -> Message:
    """`name` is a definition of the schema."""
    try:
        message = json.loads(body, parse_float=_refuse, parse_constant=_refuse)
    except (ValueError, RecursionError):
        raise Refusal("malformed_request", "That is not JSON with whole numbers.") from None
    return checked(message, name)


def checked(message: Message, name: str) -> Message:
    try:
        error = next(_validator(name).iter_errors(message), None)
    except RecursionError:
        raise broken("That is nested too deeply.") from None
    if error:
        raise broken(f"{error.json_path[:100]!a} breaks the rule {error.validator!a} of {name}.")
    return message


@cache
def schema() -> Message:
    return dict(json.loads(files(__package__).joinpath("schema.json").read_text()))


@cache
def _validator(name: str) -> Any:
    from jsonschema import Draft202012Validator  # here, since a site without links never needs it

    return Draft202012Validator({"$defs": schema()["$defs"], "$ref": f"#/$defs/{name}"})


def _refuse(number: str) -> NoReturn:
    raise ValueError(number)
