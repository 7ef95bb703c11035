"""Which kind of node searches which rule set."""

from collections.abc import Callable
from typing import Any

from games.engine.gala import values as gala_values
from games.engine.gala.node import gala_node
from games.engine.generic import GenericNode
from games.engine.murus import values as murus_values
from games.engine.murus.advanced_node import advanced_node
from games.engine.murus.node import murus_node
from games.engine.node import Node
from games.engine.simple import SimpleNode
from games.rules.position import Position
from games.rules.rule_set import RuleSet

# By id and not by family: a new variant may move in ways that its family's node does not know.
_TRAINED: dict[str, Callable[[RuleSet, Position], Node]] = {
    "gala": gala_node,
    "gala-holy-centre": gala_node,
    "murus": murus_node,
    "murus-advanced": advanced_node,
}
_RULES_OF_THUMB: dict[str, Callable[[Any], int]] = {
    "gala": gala_values.estimate,
    "murus": murus_values.estimate,
}


def node_of(rules: RuleSet, position: Position) -> Node:
    """The node that judges best."""
    return _TRAINED.get(rules.id, GenericNode)(rules, position)


def simple_node_of(rules: RuleSet, position: Position) -> Node:
    """A node that judges by rules of thumb, as a person might."""
    node = node_of(rules, position)
    return SimpleNode(node, _RULES_OF_THUMB[rules.family]) if rules.id in _TRAINED else node
