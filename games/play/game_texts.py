"""Terms and results in words, the same on a page and in a mail."""

from itertools import product

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.play.models import Challenge, Game, Terms
from games.play.models.game import CLUB_AWAY, GUEST_DISMISSED, GUEST_GONE, UNAVAILABLE
from games.play.models.progress import RULED
from games.rules import house
from games.rules.odds.handicaps import handicaps_of
from games.rules.outcome import Outcome, winner_of
from games.rules.rule_set import RuleSet
from games.rules.side import Side

_ABORTS = {
    "timeout": gettext_lazy("time ran out before both sides had moved"),
    "called_off": gettext_lazy("it was called off before both sides had moved"),
    GUEST_DISMISSED: gettext_lazy("the member has ended it"),
    GUEST_GONE: gettext_lazy("the guest has left, or nobody moved for a long time"),
    CLUB_AWAY: gettext_lazy("the two clubs were out of touch for 30 days, so nobody loses"),
    UNAVAILABLE: gettext_lazy("the challenge was closed meanwhile, or a player is no longer there"),
}


def verdict(game: Game, viewer_id: int | None) -> str:
    if game.status == Game.Status.ABORTED:
        return _("Game annulled") if game.is_annulled else _("Game aborted")
    winner, side = winner_of(game.result), game.side_of(viewer_id)
    if winner is None:
        return _("Drawn")
    if side is None:
        return _("White won") if winner is Side.WHITE else _("Black won")
    return _("You won") if winner is side else _("You lost")


def ending(game: Game) -> str:
    if game.is_annulled:
        return _("An arbiter has annulled the game, so it counts for nothing.")
    if game.status == Game.Status.ABORTED:
        reason = str(_ABORTS[game.reason])
        return _("The game was aborted: {reason}.").format(reason=reason)
    winner = winner_of(game.result)
    outcome = Outcome(winner, game.reason)
    reason = _("an arbiter has ruled so") if game.reason == RULED else reason_in_words(game.rule_set, outcome)
    words = _("{player} won: {reason}.") if winner else _("The game is drawn: {reason}.")
    return words.format(player=winner and game.player(winner), reason=reason)


def reason_in_words(rules: RuleSet, outcome: Outcome) -> str:
    words, winner = _({**house.ENDINGS, **rules.endings}[outcome.reason]), outcome.winner
    return words.format(winner=winner.label, loser=winner.other.label) if winner else words


def terms(agreed: Terms) -> list[tuple[str, str]]:
    vacations = (_("Vacations"), _("Pause the clock") if agreed.vacation else _("Do not count"))
    return [
        (pgettext("which rules", "Game"), agreed.rule_set.name),
        (_("Clock"), str(agreed.clock or pgettext("clock", "None"))),
        *([vacations] if agreed.clock else []),
        (_("Rated"), _("Yes") if agreed.rated else _("No")),
        (_("Visible to"), _("Only the players") if agreed.private else _("Everybody")),
    ]


def challenge_terms(challenge: Challenge, *, for_a_guest: bool = False) -> list[tuple[str, str]]:
    sides = _("Drawn by lot")
    if challenge.side != Challenge.SideChoice.RANDOM:
        own = Side(challenge.side).label
        sides = _("{challenger} plays {side}").format(challenger=challenge.challenger, side=own)
    game, *others = terms(challenge.for_a_guest() if for_a_guest else challenge)
    ratings = [(_("Open to"), span)] if (span := rating_range(challenge)) else []
    guests = (
        [(_("Guests"), _("Play privately, and without a clock"))]
        if challenge.guests and not for_a_guest
        else []
    )
    return [game, *start_of(challenge), (_("Sides"), sides), *others, *ratings, *guests]


def start_of(agreed: Challenge | Game) -> list[tuple[str, str]]:
    if not agreed.start_position:
        return []
    for handicap, side in product(handicaps_of(agreed.rule_set), Side):
        if handicap.position(agreed.rule_set, side) == agreed.start:
            return [(_("Odds given by {side}").format(side=side.label), handicap.name)]
    words = _("From another position, with {side} to move").format(side=agreed.start.turn.label)
    return [(pgettext("of a game", "Start"), words)]


def rating_range(challenge: Challenge) -> str:
    low, high = challenge.min_rating, challenge.max_rating
    if high is None:
        return _("Ratings from {low}").format(low=low) if low else ""
    words = _("Ratings from {low} to {high}") if low else _("Ratings up to {high}")
    return words.format(low=low, high=high)


def rating(game: Game, side: Side) -> str:
    """Such as "1500?" while a rated game runs, and "1662? (+162)" after it."""
    if not (noted := game.ratings.get(side)):
        return ""
    change = "" if noted["change"] is None else f" ({noted['change']:+})".replace("-", "−")
    return f"{noted['rating']}{'?' * noted['provisional']}{change}"


def new_rating(value: int, *, is_provisional: bool, change: int | None = None) -> str:
    """In whole sentences, for a mail, whose reader may never have seen a rating."""
    if not change:
        words = _("Your rating is now {rating}.")
    elif change > 0:
        words = _("Your rating has risen by {change}, to {rating}.")
    else:
        words = _("Your rating has fallen by {change}, to {rating}.")
    caveat = [_("It rests on few games so far, so each game moves it a lot.")] * is_provisional
    return " ".join([words.format(rating=value, change=abs(change or 0)), *caveat])


def on_its_way(game: Game) -> str:
    """For the player who made the last move, while the opponent's club has not confirmed it."""
    if not game.is_on_its_way or game.status == Game.Status.ABORTED:
        return ""
    return _("Your move is stored, and on its way to the other club.")


def alarm(game: Game) -> str:
    """The warning, such as "Gala!", if the last move put a piece in danger."""
    rules, board = game.rule_set, game.board
    return rules.alarm if game.is_active and rules.endangered(board, board.turn) else ""
