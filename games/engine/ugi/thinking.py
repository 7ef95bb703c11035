"""One search, on a thread of its own so that commands are read meanwhile."""

from collections.abc import Callable
from math import inf
from random import Random
from threading import Event, Thread

from games.engine.budget import Clock
from games.engine.choice import Choice, think
from games.engine.levels import Level
from games.engine.scores import DECISIVE, PLY, WIN
from games.rules.replay import Replay

Say = Callable[[str], None]


def score_text(score: int) -> str:
    """A forced result is counted in the winner's moves, as in UCI."""
    if abs(score) <= DECISIVE:
        return f"cp {score}"
    moves = ((WIN - abs(score)) // PLY + 1) // 2
    return f"mate {moves if score > 0 else -moves}"


class Thinking:
    def __init__(
        self, replay: Replay, level: Level, dice: Random, clock: Clock, say: Say, *, until_stopped: bool
    ) -> None:
        self.until_stopped = until_stopped
        self._clock, self._say = clock, say
        self._began = clock()
        self._last_reported: Choice | None = None
        self._stopped, self._timed = Event(), False
        self._thread = Thread(target=self._run, args=(replay, level, dice), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self.wait()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, replay: Replay, level: Level, dice: Random) -> None:
        choice = think(replay, level, dice, self._now, self._report)
        if choice != self._last_reported:
            self._report(choice)
        if self.until_stopped:
            self._stopped.wait()
        self._say(f"bestmove {choice.move}")

    def _now(self) -> float:
        """After `stop` every deadline has passed. The first reading, which sets the deadline, is true."""
        timed, self._timed = self._timed, True
        return inf if timed and self._stopped.is_set() else self._clock()

    def _report(self, choice: Choice) -> None:
        self._last_reported = choice
        seconds = self._clock() - self._began
        self._say(
            f"info depth {choice.depth} score {score_text(choice.score)} time {seconds * 1000:.0f}"
            f" nodes {choice.positions} nps {choice.positions / max(seconds, 0.001):.0f} pv {choice.move}"
        )
