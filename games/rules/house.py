"""The house rules, which need a game's history or its clock."""

from games.rules.move import Move
from games.rules.outcome import Outcome
from games.rules.position import Position
from games.rules.rule_set import RuleSet
from games.rules.side import Side
from games.rules.words import gettext_noop

REPETITIONS = 3
QUIET_PLIES = 200

ENDINGS = {
    "repetition": gettext_noop("the same position occurred three times"),
    "no_captures": gettext_noop("nothing was taken in 100 moves by each side"),
    "timeout": gettext_noop("{loser} ran out of time"),
    "timeout_draw": gettext_noop("time ran out against a player who cannot win"),
    "agreement": gettext_noop("the players agreed"),
    "resignation": gettext_noop("{loser} resigned"),
}


def quiet_plies_after(quiet_plies: int, move: Move) -> int:
    return 0 if move.takes else quiet_plies + 1


def judge(rules: RuleSet, position: Position, occurrences: int, quiet_plies: int) -> Outcome | None:
    """The outcome after a move.

    `occurrences` includes this position. A result on the board takes precedence.
    """
    if outcome := rules.outcome(position):
        return outcome
    if occurrences >= REPETITIONS:
        return Outcome(None, "repetition")
    if quiet_plies >= QUIET_PLIES:
        return Outcome(None, "no_captures")
    return None


def out_of_time(rules: RuleSet, position: Position) -> Outcome:
    """The outcome when the side to move runs out of time."""
    opponent = position.turn.other
    return (
        Outcome(opponent, "timeout") if rules.can_win(position, opponent) else Outcome(None, "timeout_draw")
    )


def resignation(loser: Side) -> Outcome:
    return Outcome(loser.other, "resignation")
