"""Which puzzle is shown: the day's, or the next one for a solver."""

from collections.abc import Collection, Mapping
from datetime import date

from django.db.models import Count, F, Value, Window
from django.db.models.functions import Abs, RowNumber
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.learning.models import Puzzle, PuzzleResult
from games.learning.models.puzzle import PUZZLE_RULES
from games.learning.models.puzzle_rating import FIRST_RATING
from games.learning.puzzles import access, rating
from games.play.access import Viewer

CANDIDATES = 20  # fair play may rule out a few
VISITOR_STEP = 100  # how much harder a visitor's puzzles get with each success, and easier with each failure


def daily(rules_id: str, day: date) -> Puzzle:
    """The same for everybody, so the caller asks `access` before showing it to a player."""
    _check_rules(rules_id)
    for puzzle in dailies(day, [rules_id]):
        return puzzle
    raise _none_left()


def dailies(day: date, rules_ids: Collection[str] = PUZZLE_RULES) -> list[Puzzle]:
    """The day's puzzle of each game. The days go round the eligible ones, whose ids shuffle them."""
    return list(
        Puzzle.objects.filter(rules__in=rules_ids, daily_from__lte=day)
        .annotate(
            place=Window(RowNumber(), partition_by="rules", order_by="id"),
            total=Window(Count("id"), partition_by="rules"),
        )
        .filter(place=Value(day.toordinal()) % F("total") + 1)
        .order_by("rules")
    )


def next_puzzle(viewer: Viewer, rules_id: str, visited: Mapping[str, bool] | None = None) -> Puzzle:
    """The untried puzzle whose rating is nearest to the solver's.

    A visitor has no rating. `visited` has this game's puzzles that they tried, and whether they succeeded.
    """
    _check_rules(rules_id)
    puzzles = Puzzle.objects.filter(rules=rules_id)
    if player := rating.rated_player(viewer):
        level = rating.rating_of(player, rules_id).value
        puzzles = puzzles.exclude(pk__in=PuzzleResult.objects.filter(player=player).values("puzzle"))
    else:
        level = FIRST_RATING
        for solved in (visited or {}).values():
            level = max(level + (VISITOR_STEP if solved else -VISITOR_STEP), FIRST_RATING)
        puzzles = puzzles.exclude(pk__in=list(visited or ()))
    nearest = puzzles.order_by(Abs(F("rating") - level), "id")[:CANDIDATES]
    for puzzle in access.visible_among(viewer, list(nearest)):
        return puzzle
    raise _none_left()


def _check_rules(rules_id: str) -> None:
    if rules_id not in PUZZLE_RULES:
        raise Refusal("not_found", _("There are puzzles for Gala and Murus Gallicus only."))


def _none_left() -> Refusal:
    return Refusal("not_found", _("No new puzzle is left for now. Finished games add more."))
