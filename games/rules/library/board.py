"""A game in progress, as the public Python API offers it."""

from typing import TYPE_CHECKING, Self

from games.rules import RULE_SETS, pgn
from games.rules.move import Move
from games.rules.outcome import UNFINISHED, Outcome
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side

if TYPE_CHECKING:
    from games.diagrams.diagram import Diagram

_UNKNOWN = {"Event": "?", "Site": "?", "Date": "????.??.??", "Round": "?", "White": "?", "Black": "?"}


class Board:
    """It keeps the game's history, and so applies the draws by repetition and by moves without a capture."""

    def __init__(self, rules: str = "gala", position: str | Position | None = None) -> None:
        if rules not in RULE_SETS:
            raise ValueError(f"There are no rules called {rules!r}. Choose from: {', '.join(RULE_SETS)}.")
        chosen = RULE_SETS[rules]
        self.replay = Replay(
            chosen, chosen.parse_position(chosen.setup if position is None else str(position))
        )

    @classmethod
    def from_pgn(cls, text: str, rules: str = "gala") -> Self:
        """The main line of the text's first game. `rules` is for a record that has no `Variant`."""
        board = cls(rules)
        board.replay = pgn.read(text, board.rules).replay
        return board

    @property
    def rules(self) -> RuleSet:
        return self.replay.rules

    @property
    def position(self) -> Position:
        return self.replay.position

    @property
    def turn(self) -> Side:
        return self.position.turn

    @property
    def moves(self) -> list[Move]:
        return list(self.replay.moves)

    @property
    def legal_moves(self) -> list[Move]:
        return list(self.replay.legal_moves)

    @property
    def outcome(self) -> Outcome | None:
        return self.replay.outcome

    def push(self, move: Move | str) -> Move:
        """Plays a move, or its text as a person would type it. A refusal leaves the board as it was."""
        if isinstance(move, Move) and move in self.replay.legal_moves:
            return self.replay.add(move)
        return self.replay.play(str(move))

    def pop(self) -> Move:
        """Takes the last move back, and gives it."""
        if not self.replay.moves:
            raise IndexError("No move has been played.")
        return self.replay.undo()

    def copy(self) -> Self:
        other = type(self)(self.rules.id)
        other.replay = self.replay.until(len(self.replay.moves))
        return other

    __copy__ = copy

    def pgn(self) -> str:
        start = self.replay.positions[0]
        tags = _UNKNOWN | {
            "Result": self.outcome.result if self.outcome else UNFINISHED,
            "Variant": self.rules.id,
        }
        if start != self.rules.start():
            tags |= {"SetUp": "1", "FEN": str(start)}
        return pgn.write(tags, [move.text for move in self.moves], black_starts=start.turn is Side.BLACK)

    # The drawings are imported when they are first wanted, so that the rules need only the standard library.

    def diagram(self) -> "Diagram":
        from games.diagrams.diagram import Diagram

        return Diagram(self.rules, self.position, route=self.replay.route(len(self.replay.moves)))

    def __str__(self) -> str:
        from games.diagrams.text import as_text

        return as_text(self.diagram())

    def __repr__(self) -> str:
        return f"Board({self.rules.id!r}, position={str(self.position)!r})"

    def _repr_svg_(self) -> str:
        """How a notebook shows it."""
        from games.diagrams.svg import as_svg

        return as_svg(self.diagram(), title=str(self.position), standalone=True)
