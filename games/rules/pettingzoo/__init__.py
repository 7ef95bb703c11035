"""The games as a PettingZoo environment. It needs the extra "research"."""

from games.rules.pettingzoo.environment import Environment, env

__all__ = ["Environment", "env"]
