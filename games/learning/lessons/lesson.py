"""What a lesson is made of, and how far a list of moves gets in it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.urls import reverse
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.learning.lessons.goals import Goal, Miss, Turn, answers
from games.rules import RULE_SETS
from games.rules.errors import MoveError
from games.rules.move import Move
from games.rules.position import place_pieces
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet
from games.rules.side import Side

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MAX_STEPS = 2


@dataclass(frozen=True)
class Step:
    task: "StrOrPromise"
    goal: Goal
    marked: str = ""  # squares to point out
    reply: str = ""  # Black's move before the next step


@dataclass(frozen=True)
class Lesson:
    id: str  # progress is stored under it, so it never changes
    title: "StrOrPromise"
    steps: tuple[Step, ...]
    conclusion: "StrOrPromise"
    pieces: str = ""  # as in "Ka1 pc5"; blank for the set-up
    lead_in: str = ""  # moves that are played first, of which the last is Black's

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.id.partition("-")[0]]

    def get_absolute_url(self) -> str:
        return reverse("lesson", args=[self.id])

    def start(self) -> Replay:
        rules, moves = self.rules, self.lead_in.split()
        turn = Side.BLACK if len(moves) % 2 else Side.WHITE
        replay = Replay(rules, place_pieces(rules.grid, self.pieces, turn) if self.pieces else rules.start())
        for move in moves:
            replay.play(move)
        return replay


class Attempt:
    """A lesson under way. A move that misses is judged but not played."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.replay = lesson.start()
        self.moves: list[Move] = []  # the learner's

    @property
    def is_solved(self) -> bool:
        return len(self.moves) == len(self.lesson.steps)

    @property
    def step(self) -> Step:
        return self.lesson.steps[len(self.moves) - self.is_solved]

    def answers(self) -> tuple[Move, ...]:
        return answers(self.step.goal, Turn(self.replay.rules, self.replay.position))

    def read(self, text: str) -> Move:
        if self.is_solved:
            raise Refusal("invalid_request", _("The lesson is over before that move."))
        try:
            return self.replay.rules.parse_move(self.replay.position, text)
        except MoveError as error:
            raise Refusal(error.code, str(error)) from None

    def play(self, move: Move) -> Miss | None:
        step = self.step
        if miss := step.goal.miss(Turn(self.replay.rules, self.replay.position), move):
            return miss
        self.moves.append(self.replay.play(move.text))
        if step.reply:
            self.replay.play(step.reply)
        return None
