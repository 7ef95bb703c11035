"""The lines of an analysis as a tree, in the order in which a page prints it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from games.rules.move_tree import MoveTree, Node
from games.rules.side import Side
from games.web.analysis.variations import Variations


@dataclass(frozen=True)
class TreeMove:
    text: str
    place: str
    number: str  # "3." or "3…", and empty for Black's move straight after White's
    side: Side
    is_in_current_line: bool
    is_shown: bool
    starts_line: bool
    remarks: Node | None


# A flat list with brackets, since a template that included itself 100 times would overflow the stack.
TreePart = TreeMove | Literal["branches", "line", "end line", "end branches"]


@dataclass
class _Node:
    text: str
    line: int  # the current line if it passes here, or else the first one that does
    ply: int
    remarks: Node | None
    children: dict[str, "_Node"] = field(default_factory=dict)


def tree_of(variations: Variations, first_mover: Side, kept: MoveTree | None) -> list[TreePart]:
    """The oldest line is the trunk. Each other one follows the move that it is an alternative to."""

    def printed(node: _Node, *, starts_line: bool, is_resumed: bool) -> TreeMove:
        place = f"{node.line}.{node.ply}"
        return TreeMove(
            text=node.text,
            place=place,
            number=move_number(node.ply, first_mover, is_resumed=is_resumed),
            side=first_mover if node.ply % 2 else first_mover.other,
            is_in_current_line=node.line == variations.index,
            is_shown=place == variations.place,
            starts_line=starts_line,
            remarks=node.remarks,
        )

    def line_from(choices: list[_Node]) -> Iterator[TreePart]:
        starts_line = is_resumed = True
        while choices:
            node, *alternatives = choices
            yield printed(node, starts_line=starts_line, is_resumed=is_resumed)
            if alternatives:
                yield "branches"
                for alternative in alternatives:
                    yield "line"
                    yield from line_from([alternative])
                    yield "end line"
                yield "end branches"
            is_resumed = bool(alternatives or (node.remarks and node.remarks.comment))
            choices, starts_line = list(node.children.values()), False

    return list(line_from(list(_root(variations, kept).children.values())))


def move_number(ply: int, first_mover: Side, *, is_resumed: bool) -> str:
    """Of the move that leads to this ply. Black's has one only where the line begins or goes on anew."""
    pairs, is_black = divmod(ply - 1 + (first_mover is Side.BLACK), 2)
    return f"{pairs + 1}." if not is_black else f"{pairs + 1}…" if is_resumed else ""


def _root(variations: Variations, kept: MoveTree | None) -> _Node:
    root = _Node("", 0, 0, kept.root if kept else None)
    for index, line in enumerate(variations.lines):
        node = root
        for text in line:
            if text not in node.children:
                node.children[text] = _Node(
                    text, index, node.ply + 1, node.remarks.children.get(text) if node.remarks else None
                )
            node = node.children[text]
            if index == variations.index:
                node.line = index
    return root
