"""The terms of a game, as a document gives them."""

from typing import Any

from games.links.models import Content
from games.links.protocol.messages import broken
from games.play.clocks.arithmetic import BANK_FIELDS, LIMITS, missing_numbers
from games.play.models import Terms
from games.rules import RULE_SETS


def describe(terms: Terms) -> Content:
    return {
        "rules": terms.rules,
        "clock": terms.clock_terms,
        "vacation": terms.vacation,
        "private": terms.private,
    }


def fields_of(terms: Content) -> dict[str, Any]:
    """For a challenge or a tournament. Nothing is rated across a link."""
    clock = terms["clock"]
    if terms["rules"] not in RULE_SETS:
        raise broken("This site does not know those rules.")
    if clock is not None and not _is_a_clock(clock):
        raise broken("This site does not have that clock.")
    return {"clock_terms": clock} | {name: terms[name] for name in ("rules", "vacation", "private")}


def _is_a_clock(clock: Content) -> bool:
    is_both = "days_per_move" in clock and clock.keys() & set(BANK_FIELDS)
    given = [(clock[name], limits) for name, limits in LIMITS.items() if name in clock]
    in_range = all(limits["min_value"] <= number <= limits["max_value"] for number, limits in given)
    return in_range and not (is_both or missing_numbers(clock))
