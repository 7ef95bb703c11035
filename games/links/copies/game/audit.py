"""Checks that a game with a linked club agrees with what the two sites have said of it."""

from games.links.copies.game import endings
from games.links.copies.game.describing import BLANK
from games.links.models import Document
from games.play.models import Game


def find_mismatch(game: Game) -> str:
    """Describes the first disagreement, or is empty. What is still on its way is none."""
    document = Document.objects.filter(game=game).first()
    if document is None or document.ours is None:
        return "it is with a linked club, but was never shared"
    ours, theirs = document.ours, document.their_content or BLANK
    their_moves = theirs["moves"].split()
    if ours["moves"] != game.move_texts:
        return "its moves are not those that the other club is sent"
    if theirs["takebacks"] >= ours["takebacks"] and their_moves != game.move_list[: len(their_moves)]:
        return "its moves are not those of the other club's copy"
    if document.was_refused:
        return "the other club's copy has broken a rule, and was refused"
    ending = endings.agreed(game, ours, theirs)
    if not (ending.is_that_of(game) if ending else game.is_active):
        return "its result is not that of the other club's copy"
    return ""
