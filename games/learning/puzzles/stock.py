"""Turns proven puzzles into rows, and gives a site those that ship with the package."""

import hashlib
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from django.apps import apps as current_apps
from django.apps.registry import Apps
from django.utils import timezone

from games.learning.models.puzzle import PUZZLE_RULES
from games.rules.symmetry import images

if TYPE_CHECKING:
    from games.engine.puzzles.proof import Proven

FIRST_RATINGS = {1: 800, 2: 1200, 3: 1600, 4: 1900}  # by length
DAILY_LENGTHS = (2, 3)
DAILY_DELAY = timedelta(days=2)  # by then, today has ended in every time zone

_LETTERS = "bcdfghjkmnpqrstvwxz"  # without digits and vowels, so that no move or word appears in a link


def fields_of(proven: "Proven") -> dict[str, Any]:
    return {
        "id": id_of(proven),
        "rules": proven.rules,
        "position": proven.position,
        "goal": proven.goal,
        "length": proven.length,
        "solution": proven.solution,
        "rating": FIRST_RATINGS[proven.length],
    }


def id_of(proven: "Proven") -> str:
    """The same for a position's mirror images."""
    digest = hashlib.sha256(f"{proven.rules} {min(map(str, images(proven.board)))}".encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:10])


def add_shipped(using: str, apps: Apps = current_apps, **signal: Any) -> None:
    """After every `migrate` and `flush`. Puzzles that are there already keep their ratings."""
    from games.engine.puzzles.collection import shipped

    try:
        model = apps.get_model("learning", "Puzzle")
    except LookupError:
        return  # an older schema
    rows = model.objects.using(using)
    there = set(rows.values_list("pk", flat=True))
    # What a later release adds must not change the puzzle of a day that has begun.
    daily_from = timezone.now().date() + DAILY_DELAY if there else date.min
    missing = [
        model(**fields, daily_from=daily_from if fields["length"] in DAILY_LENGTHS else None)
        for rules in PUZZLE_RULES
        for fields in map(fields_of, shipped(rules))
        if fields["id"] not in there
    ]
    rows.bulk_create(missing, ignore_conflicts=True)
