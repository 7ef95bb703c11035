"""A review's findings in plain words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from games.learning.models import Mistake
from games.rules.side import Side

_LOSES_GAME = ngettext_lazy(
    "This loses the game in {count} move.", "This loses the game in {count} moves.", "count"
)
_WITH_A_COUNT = {
    "breakthrough": ngettext_lazy(
        "This allows a breakthrough in {count} move.", "This allows a breakthrough in {count} moves.", "count"
    ),
    "blockade": ngettext_lazy(
        "This leads to a blockade in {count} move.", "This leads to a blockade in {count} moves.", "count"
    ),
    "kings_in_centre": ngettext_lazy(
        "This lets both enemy kings reach the centre in {count} move.",
        "This lets both enemy kings reach the centre in {count} moves.",
        "count",
    ),
    "kings_captured": _LOSES_GAME,
    "loses_game": _LOSES_GAME,
    "loses_king": ngettext_lazy(
        "This loses a king in {count} move.", "This loses a king in {count} moves.", "count"
    ),
    "loses_victory": ngettext_lazy(
        "After this the computer finds a way for the opponent to win, in {count} move.",
        "After this the computer finds a way for the opponent to win, in {count} moves.",
        "count",
    ),
    "misses_victory": ngettext_lazy(
        "This misses an attack with which the computer wins in {count} move.",
        "This misses an attack with which the computer wins in {count} moves.",
        "count",
    ),
    "misses_win": ngettext_lazy(
        "This misses a win in {count} move.", "This misses a win in {count} moves.", "count"
    ),
}
_PLAIN = {
    "allows_draw": gettext_lazy("This lets the opponent share the point."),
    "loses_piece": gettext_lazy("This loses a piece."),
    "misses_king": gettext_lazy("This misses the chance to win a king."),
    "misses_piece": gettext_lazy("This misses the chance to win a piece."),
    "loses_king_in_centre": gettext_lazy("This lets an enemy king reach the centre, on {square}."),
    "misses_king_in_centre": gettext_lazy(
        "This misses the chance to bring a king to the centre, on {square}."
    ),
    "loses_king_on_cross": gettext_lazy("This lets an enemy king out of its corner, to {square}."),
    "misses_king_on_cross": gettext_lazy(
        "This misses the chance to bring a king out of its corner, to {square}."
    ),
    "loses_outpost": gettext_lazy(
        "This lets the opponent build a tower on {square}, close enough to break through."
    ),
    "misses_outpost": gettext_lazy(
        "This misses the chance to build a tower on {square}, close enough to break through."
    ),
    "loses_towers": gettext_lazy("This lets the opponent gain in towers, and so have more to move."),
    "misses_towers": gettext_lazy("This misses the chance to gain in towers, and so to have more to move."),
}
# Whole sentences, since languages inflect the names of pieces.
_OF_A_PIECE = {
    ("loses_piece", "R"): gettext_lazy("This loses a rook."),
    ("loses_piece", "B"): gettext_lazy("This loses a bishop."),
    ("loses_piece", "P"): gettext_lazy("This loses a pawn."),
    ("misses_piece", "R"): gettext_lazy("This misses the chance to win a rook."),
    ("misses_piece", "B"): gettext_lazy("This misses the chance to win a bishop."),
    ("misses_piece", "P"): gettext_lazy("This misses the chance to win a pawn."),
}

_LEVEL, _CLEAR = 0.15, 0.5


def in_words(code: str, moves: int, subject: str) -> str:
    """Blank if the engine has no plain reason."""
    if code in _WITH_A_COUNT and moves:
        return _WITH_A_COUNT[code].format(count=moves)
    return str(_OF_A_PIECE.get((code, subject)) or _PLAIN.get(code) or "").format(square=subject)


def reason(mistake: Mistake) -> str:
    return in_words(mistake.reason, mistake.moves, mistake.subject) or _("This leaves a much worse position.")


def standing(chances: float) -> str:
    """White's chances, from -1 to 1, in words."""
    if abs(chances) < _LEVEL:
        return _("The position is about level.")
    side = (Side.WHITE if chances > 0 else Side.BLACK).label
    if abs(chances) == 1:
        return _("{side} can force a win.").format(side=side)
    words = _("{side} is clearly better.") if abs(chances) >= _CLEAR else _("{side} is a little better.")
    return words.format(side=side)
