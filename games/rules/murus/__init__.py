from games.rules.murus.rule_set import Murus

__all__ = ["Murus"]
