"""Terms and results in words, the same on a page and in a mail."""

from games.play.models import Challenge, Game, Terms
from games.rules import house
from games.rules.outcome import Outcome, winner_of
from games.rules.rule_set import RuleSet
from games.rules.side import Side

_ABORTS = {
    "timeout": "time ran out before both sides had moved",
    "called_off": "it was called off before both sides had moved",
}


def verdict(game: Game, viewer_id: int | None) -> str:
    if game.status == Game.Status.ABORTED:
        return "Game aborted"
    winner, side = winner_of(game.result), game.side_of(viewer_id)
    if winner is None:
        return "Drawn"
    return f"{winner.title()} won" if side is None else "You won" if winner is side else "You lost"


def ending(game: Game) -> str:
    if game.status == Game.Status.ABORTED:
        return f"The game was aborted: {_ABORTS[game.reason]}."
    winner = winner_of(game.result)
    reason = reason_in_words(game.rule_set, Outcome(winner, game.reason))
    return f"{game.player(winner)} won: {reason}." if winner else f"The game is drawn: {reason}."


def reason_in_words(rules: RuleSet, outcome: Outcome) -> str:
    words, winner = {**house.ENDINGS, **rules.endings}[outcome.reason], outcome.winner
    return words.format(winner=winner.title(), loser=winner.other.title()) if winner else words


def terms(agreed: Terms) -> list[tuple[str, str]]:
    return [
        ("Game", agreed.rule_set.name),
        ("Clock", str(agreed.clock or "None")),
        *(
            [("Vacation", "Pauses the clock" if agreed.vacation else "Does not count")]
            if agreed.clock
            else []
        ),
        ("Rated", "Yes" if agreed.rated else "No"),
        ("Visible to", "Only the players" if agreed.private else "Everybody"),
    ]


def challenge_terms(challenge: Challenge) -> list[tuple[str, str]]:
    by_lot = challenge.side == Challenge.SideChoice.RANDOM
    sides = "Drawn by lot" if by_lot else f"{challenge.challenger} plays {challenge.side.title()}"
    game, *others = terms(challenge)
    ratings = [("Open to", span)] if (span := rating_range(challenge)) else []
    return [game, ("Sides", sides), *others, *ratings]


def rating_range(challenge: Challenge) -> str:
    low, high = challenge.min_rating, challenge.max_rating
    if high is None:
        return f"Ratings from {low}" if low else ""
    return f"Ratings from {low} to {high}" if low else f"Ratings up to {high}"


def rating(game: Game, side: Side) -> str:
    """Such as "1500?" while a rated game runs, and "1662? (+162)" after it."""
    if not (noted := game.ratings.get(side)):
        return ""
    change = "" if noted["change"] is None else f" ({noted['change']:+})".replace("-", "−")
    return f"{noted['rating']}{'?' * noted['provisional']}{change}"


def alarm(game: Game) -> str:
    """The call, such as "Gala!", if the last move earned it."""
    rules, board = game.rule_set, game.board
    return rules.alarm if game.is_active and rules.endangered(board, board.turn) else ""
