"""What each move of Murus Gallicus adds to the network's sums."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from games.engine.murus.masks import bit_of, bits
from games.engine.murus.steps import OPTIONS, MurusStep, Options
from games.engine.network import Network, network_of
from games.rules.murus.board import GRID, STACKS
from games.rules.rule_set import RuleSet
from games.rules.side import Side

# For the mover and for the opponent, by the heights on the move's targets. A height is two bits: one in the
# mask of the walls and catapults, and one, so much higher, in that of the towers and catapults.
Changes = dict[MurusStep, dict[int, tuple[int, int]]]
HIGH = 64

_SQUARES = {bit_of(square): square for square in GRID.squares}


@cache
def changes_of(rules: RuleSet) -> Changes:
    network, changes = network_of(rules), Changes()
    for side, origin in product(Side, _SQUARES):
        options = OPTIONS[side is Side.WHITE][origin]
        for step, before, after, heights, gain in _effects(options, tallest=len(rules.piece_names)):
            stacks, targets = STACKS[side.other if step.takes else side], bits(step.targets)
            changes[step] = {}
            for found in product(heights, repeat=len(targets)):
                swaps, key = [(origin, STACKS[side][before], STACKS[side][after])], 0
                for bit, height in zip(targets, found, strict=True):
                    swaps.append((bit, stacks[height], stacks[height + gain]))
                    key |= bit * (height % 2) | bit * (height // 2) << HIGH
                changes[step][key] = _change(network, side, swaps), _change(network, side.other, swaps)
    return changes


def _change(network: Network, viewer: Side, swaps: list[tuple[int, str, str]]) -> int:
    weights = network.weights
    return sum(
        weights[viewer, new, _SQUARES[bit]] - weights[viewer, old, _SQUARES[bit]] for bit, old, new in swaps
    )


def _effects(options: Options, tallest: int) -> Iterator[tuple[MurusStep, int, int, range, int]]:
    """Each move, its origin's height before and after, a target's possible heights, and its gain."""
    for step in options.spreads:
        yield step, 2, 0, range(tallest), 1
    for single, _ in options.sacrifices:
        yield single, 2, 1, range(1, tallest + 1, 2), -1
    if tallest > 2:
        for _, double in options.sacrifices:
            yield double, 2, 0, range(3, 4), -2
        for throw, hit in options.throws:
            yield throw, 3, 2, range(1), 1
            yield hit, 3, 2, range(1, 4), -1
