"""Finds the rule set, ladder or competition that a command names, as people type it."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db.models import Case, QuerySet, Value, When
from django.utils.translation import gettext as _

from games.competitions.entering.models import Competition
from games.competitions.leagues.models import League
from games.competitions.tournaments.models import Tournament
from games.core.languages import in_language
from games.core.refusal import Refusal
from games.messaging.mail.inbound.reading.vocabulary import folded, in_english
from games.rules import RULE_SETS
from games.rules.rule_set import RuleSet

USUAL_RULES = "gala"


def rules_named(name: str) -> RuleSet:
    """By its id or its name, in English or the present language."""
    with in_language("en"):
        known = {_plain(rules.name): rules for rules in RULE_SETS.values()}
    known |= {_plain(each): rules for rules in RULE_SETS.values() for each in (rules.id, rules.name)}
    if rules := known.get(_plain(name) or USUAL_RULES):
        return rules
    message = _("There is no game called “{name}”. There are: {names}.")
    raise Refusal("invalid_request", message.format(name=name, names=", ".join(RULE_SETS)))


def ladder_in(name: str, language: str) -> str | None:
    """What stands beside the word for a ladder, or None if that word is neither first nor last."""
    words = name.split()
    for place in (0, -1):
        if words and in_english(_plain(words[place]), language) == "ladder":
            return " ".join(words[1:] if place == 0 else words[:-1])
    return None


def competitions_named(name: str, among: Iterable[Competition]) -> list[Competition]:
    return [each for each in dict.fromkeys(among) if _plain(each.name) == _plain(name)]


def could_be_joined(name: str, language: str) -> bool:
    """Or left, by anybody."""
    return ladder_in(name, language) is not None or bool(kinds_named(name))


def kinds_named(name: str) -> set[str]:
    """Whether a tournament or a league that is not over has this name. A season stands for its league."""
    return {kind for kind, known in _unfinished().all() if _plain(known) == _plain(name)}


@cache
def _unfinished() -> QuerySet[Any, tuple[str, str]]:
    kind = Case(When(league=None, then=Value(Tournament.kind)), default=Value(League.kind))
    tournaments = Tournament.objects.filter(ended_at=None).values_list(kind, "name")
    return tournaments.union(League.objects.filter(closed_at=None).values_list(Value(League.kind), "name"))


def _plain(name: str) -> str:
    """Without case, accents, spaces and punctuation, unless nothing else is there."""
    return re.sub(r"[\W_]+", "", folded(name)) or name.strip()
