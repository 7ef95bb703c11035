"""Which kind of node searches which rule set."""

from collections.abc import Callable
from functools import partial

from games.engine.gala.node import gala_node
from games.engine.generic import GenericNode
from games.engine.murus.network_node import network_node
from games.engine.murus.node import murus_node
from games.engine.node import Node
from games.rules.position import Position
from games.rules.rule_set import RuleSet

# By id and not by family: a new variant may move in ways that its family's node does not know.
_SPECIALISED: dict[str, Callable[[Position], Node]] = {
    "gala": partial(gala_node, holy_centre=False),
    "gala-holy-centre": partial(gala_node, holy_centre=True),
    "murus": partial(murus_node, advanced=False),
    "murus-advanced": partial(murus_node, advanced=True),
}
_TRAINED: dict[str, Callable[[Position], Node]] = {"murus": network_node}


def node_of(rules: RuleSet, position: Position) -> Node:
    """The node that judges best."""
    trained = _TRAINED.get(rules.id)
    return trained(position) if trained else simple_node_of(rules, position)


def simple_node_of(rules: RuleSet, position: Position) -> Node:
    """A node that judges by rules of thumb, as a person might."""
    if specialised := _SPECIALISED.get(rules.id):
        return specialised(position)
    return GenericNode(rules, position)
