"""The rules of every game on the site. Pure Python: no Django and no clock."""

from collections.abc import Mapping
from types import MappingProxyType

from games.rules.errors import AmbiguousMove, IllegalMove, MalformedMove
from games.rules.gala import Gala
from games.rules.murus import Murus
from games.rules.rule_set import RuleSet

__all__ = ["RULE_SETS", "AmbiguousMove", "IllegalMove", "MalformedMove"]

RULE_SETS: Mapping[str, RuleSet] = MappingProxyType(
    {
        rules.id: rules
        for rules in (
            Gala("gala", "Gala", holy_centre=False),
            Murus("murus", "Murus Gallicus", catapults=False),
            Gala("gala-holy-centre", "Gala, holy centre", holy_centre=True),
            Murus("murus-advanced", "Advanced Murus Gallicus", catapults=True),
        )
    }
)
