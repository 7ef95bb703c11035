"""How a game between two clubs ends. Both sites work it out from the same two parts, and so they agree.

A site names only the reason for which it has ended the game. The result follows from that, so no site can
claim a win.
"""

from datetime import datetime
from typing import NamedTuple

from games.links import documents
from games.links.copies import players
from games.links.models import Content, Link
from games.links.protocol.messages import broken
from games.play.actions import rulings, timeouts
from games.play.actions.lifecycle import end_game
from games.play.models import Game, Ruling
from games.play.models.game import CLUB_AWAY, UNAVAILABLE
from games.play.models.progress import ANNULLED, RULED
from games.play.record import replay_of
from games.rules import house
from games.rules.outcome import UNFINISHED, Outcome, winner_of
from games.rules.side import Side

# An acceptance and a few moves may cross on their way.
DRAW_GOOD_FOR_PLIES = 6

_ABORTS = ("called_off", CLUB_AWAY, UNAVAILABLE)
_REASONS = ("resignation", "timeout", "agreement", *_ABORTS)


class Ending(NamedTuple):
    outcome: Outcome
    is_aborted: bool

    def is_that_of(self, game: Game) -> bool:
        result = UNFINISHED if self.is_aborted else self.outcome.result
        return not game.is_active and (game.result, game.reason) == (result, self.outcome.reason)


def claims(game: Game, ours: Content, theirs: Content) -> Content:
    """What our part has to add, if the game has just been ended or ruled on here."""
    if game.is_home and game.reason in (RULED, ANNULLED):
        return {"ruling": game.result}
    reason = "timeout" if game.timed_out else game.reason
    if game.ended_at and reason in _REASONS and not (ours["ending"] or theirs["ending"]):
        return {"ending": {"reason": reason, "at": documents.as_number(game.ended_at)}}
    return {}


def check(game: Game, ours: Content, theirs: Content, before: Content) -> None:
    """Refuses an ending that their player could not have brought about. The game has their moves already."""
    if theirs["ruling"] and game.is_home:
        raise broken("Only a game's home rules on it.")
    if before["ruling"] and not theirs["ruling"]:
        raise broken("A ruling cannot be taken back.")
    if theirs["ending"] == before["ending"]:
        return
    if before["ending"]:
        raise broken("An ending cannot be changed.")
    offer = ours["draw"]
    is_on_offer = offer["id"] > before["draw"]["answered"] and game.ply <= offer["ply"] + DRAW_GOOD_FOR_PLIES
    is_possible = {
        "timeout": bool(game.clock) and game.side_at(game.ply) == game.linked_side,
        "agreement": is_on_offer,
        "called_off": game.ply <= 2 and not game.tournament,  # our move may have crossed it
    }
    if not is_possible.get(theirs["ending"]["reason"], True):
        raise broken("The game cannot end in that way now.")


def agreed(game: Game, ours: Content, theirs: Content) -> Ending | None:
    """A ruling comes first, then the board, and then whichever site ended the game earlier."""
    if ruling := (ours if game.is_home else theirs)["ruling"]:
        is_annulled = ruling == UNFINISHED
        return Ending(Outcome(winner_of(ruling), ANNULLED if is_annulled else RULED), is_annulled)
    if outcome := replay_of(game).outcome:
        return Ending(outcome, False)
    linked = Side(game.linked_side)
    said = [
        (part["ending"], side) for part, side in ((ours, linked.other), (theirs, linked)) if part["ending"]
    ]
    if not said:
        return None
    ending, side = min(said, key=lambda each: (each[0]["at"], each[1] is Side.BLACK))
    match ending["reason"]:
        case "resignation":
            return Ending(house.resignation(side), False)
        case "timeout":
            return Ending(*timeouts.outcome_on_time(game))
    return Ending(Outcome(None, ending["reason"]), ending["reason"] in _ABORTS)


def apply(link: Link, game: Game, ending: Ending, now: datetime) -> None:
    """It also corrects a game that had ended otherwise here. Its players are then told again."""
    if ending.is_that_of(game):
        return None
    if ending.outcome.reason not in (RULED, ANNULLED):
        game.result = UNFINISHED
        return end_game(game, ending.outcome, now, aborted=ending.is_aborted)
    if game.rulings.count() >= rulings.MAX_RULINGS:
        raise broken("The game has had too many rulings.")
    result = "" if ending.is_aborted else ending.outcome.result
    if game.result == result:  # for another reason, which the ruling replaces
        game.status, game.result = Game.Status.ACTIVE, UNFINISHED
    decision = rulings.Decision(
        Ruling.Kind.SET_RESULT if result else Ruling.Kind.ANNUL, link.host, result=result
    )
    ruling = rulings.apply(game, players.club_as_player(link), decision, now)
    ruling.reason = ""  # the arbiter's own words stay in their club
    return ruling.save(update_fields=["reason"])
