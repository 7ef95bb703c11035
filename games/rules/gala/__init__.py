"""The rules of Gala and of its variant with the holy centre."""

from games.rules.gala.rule_set import Gala

__all__ = ["Gala"]
