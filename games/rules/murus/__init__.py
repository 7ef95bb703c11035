"""The rules of Murus Gallicus and of its advanced variant with catapults."""

from games.rules.murus.rule_set import Murus

__all__ = ["Murus"]
