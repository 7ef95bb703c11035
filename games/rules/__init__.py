"""The rules of every game on the site. Pure Python: no Django and no clock."""

from collections.abc import Mapping
from types import MappingProxyType

from games.rules.errors import AmbiguousMove, IllegalMove, MalformedMove
from games.rules.gala import Gala
from games.rules.murus import Murus
from games.rules.rule_set import RuleSet
from games.rules.words import gettext_noop

__all__ = ["FAMILIES", "RULE_SETS", "AmbiguousMove", "Board", "IllegalMove", "MalformedMove"]

RULE_SETS: Mapping[str, RuleSet] = MappingProxyType(
    {
        rules.id: rules
        for rules in (
            Gala("gala", "Gala", holy_centre=False),
            Murus("murus", gettext_noop("Murus Gallicus"), catapults=False),
            Gala("gala-holy-centre", gettext_noop("Gala, holy centre"), holy_centre=True),
            Murus("murus-advanced", gettext_noop("Advanced Murus Gallicus"), catapults=True),
        )
    }
)
# Each family's game, without its variants.
FAMILIES = tuple(rules for rules in RULE_SETS.values() if rules.id == rules.family)

from games.rules.library.board import Board  # noqa: E402 (it reads records, which name the rule sets above)
