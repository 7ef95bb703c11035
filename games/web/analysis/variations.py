"""The lines on an analysis board, and where it stands in them. All of it fits in a URL."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.rules.move_tree import MAX_LINES, Line, MoveTree
from games.rules.replay import MAX_PLIES

_MOVE = "[a-z][0-9]{1,2}[-x*][a-z][0-9]{1,2}"
# A later line starts with how many moves it shares with the one before: "b3-d5.a7-b6_1.b8-d6".
_LINE = re.compile(rf"(?:(?P<shared>[0-9]{{1,5}})\.?)?(?P<moves>{_MOVE}(?:\.{_MOVE})*)?")
# The game is a line of its own even if another goes on from its end, and an open tab can have a line twice.
_MOST_IN_A_LINK = 2 * MAX_LINES


@dataclass(frozen=True)
class Variations:
    lines: tuple[Line, ...] = ((),)
    index: int = 0  # of the current line
    ply: int = 0
    game: Line | None = None  # the moves that were really played, if any. They are always one of the lines

    @classmethod
    def of(cls, lines: Iterable[Line], game: Line | None) -> Self:
        """At the start, with the game as its first line."""
        return cls(((),) if game is None else (game,), game=game).with_lines(lines)

    @classmethod
    def read(cls, text: str, place: str) -> Self:
        """Without a place, it stands at the end of the first line."""
        if text.count("_") >= _MOST_IN_A_LINK or text.count(".") > MAX_PLIES:
            message = _("An analysis holds at most {most} lines and {most_plies} moves.")
            raise Refusal("limit_reached", message.format(most=MAX_LINES, most_plies=MAX_PLIES))
        lines: list[Line] = []
        for part in text.lower().split("_"):
            if (match := _LINE.fullmatch(part)) is None:
                raise Refusal(
                    "invalid_request", _("This link's moves cannot be read. It may have been cut in two.")
                )
            shared = lines[-1][: int(match["shared"] or 0)] if lines else ()
            lines.append(shared + tuple(match["moves"].split(".") if match["moves"] else ()))
        at = re.fullmatch(r"([0-9]{1,3})\.([0-9]{1,5})", place)
        index = min(int(at[1]), len(lines) - 1) if at else 0
        return cls(tuple(lines), index, min(int(at[2]) if at else MAX_PLIES, len(lines[index])))

    def __str__(self) -> str:
        parts = [".".join(self.lines[0])]
        for before, line in pairwise(self.lines):
            shared = shared_moves(before, line)
            parts.append(".".join([str(shared), *line[shared:]]))
        return "_".join(parts)

    @property
    def line(self) -> Line:
        return self.lines[self.index]

    @property
    def shown(self) -> Line:
        """The moves that lead to the position on the board."""
        return self.line[: self.ply]

    @property
    def place(self) -> str:
        return f"{self.index}.{self.ply}"

    def playing(self, move: str) -> Self:
        """Follows a line that has this move, extends the current one unless that is the game, or branches."""
        wanted = (*self.line[: self.ply], move)
        for index in (self.index, *range(len(self.lines))):
            if self.lines[index][: len(wanted)] == wanted:
                return replace(self, index=index, ply=len(wanted))
        if self.ply == len(self.line) and self.line != self.game:
            extended = (*self.lines[: self.index], wanted, *self.lines[self.index + 1 :])
            return replace(self, lines=extended, ply=len(wanted))
        branched = (*self.lines, wanted)
        if len(self.lines) == _MOST_IN_A_LINK or len(MoveTree.of_lines(branched).lines()) > MAX_LINES:
            message = _("An analysis holds at most {most} lines. Delete one first.")
            raise Refusal("limit_reached", message.format(most=MAX_LINES))
        return replace(self, lines=branched, index=len(self.lines), ply=len(wanted))

    def with_game(self, game: Line) -> Self:
        """The game may have gone on since the link was made, or have had a move taken back."""
        lines = tuple(game if game[: len(line)] == line else line for line in self.lines)
        return replace(self, lines=lines if game in lines else (*lines, game), game=game)

    def with_lines(self, more: Iterable[Line]) -> Self:
        """Every line keeps its number and its moves, so a place that the page has named stays the same."""
        lines = list(self.lines)
        for line in more:
            lines = [line if known != self.game and line[: len(known)] == known else known for known in lines]
            if len(lines) < _MOST_IN_A_LINK and not any(known[: len(line)] == line for known in lines):
                lines.append(line)
        return replace(self, lines=tuple(lines))

    def nearest_to(self, line: Line) -> Self:
        """It stands as far along that line as its own lines go."""
        shared = [shared_moves(each, line) for each in self.lines]
        return replace(self, index=shared.index(max(shared)), ply=max(shared))


def link_to(game: Iterable[str], after: str, line: str) -> dict[str, str]:
    """A link's fields for a game after so many moves, on a line that leaves it there, if one is given."""
    moves = ".".join(game)
    if not after:
        return {"moves": moves}
    return (
        {"moves": f"{moves}_{after}.{line}", "at": f"1.{after}"}
        if line
        else {"moves": moves, "at": f"0.{after}"}
    )


def shared_moves(one: Line, other: Line) -> int:
    pairs = zip(one, other, strict=False)
    return next((index for index, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))
