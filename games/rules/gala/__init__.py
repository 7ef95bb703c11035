from games.rules.gala.rule_set import Gala

__all__ = ["Gala"]
