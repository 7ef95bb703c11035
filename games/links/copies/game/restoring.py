"""Brings a game up to date after a restore, from our own part as the other site has sent it back."""

from datetime import datetime, timedelta

from games.links import documents
from games.links.copies.game import endings, lines, starting
from games.links.copies.game.describing import BLANK, OFFERS
from games.links.models import Content, Document
from games.play import payloads, signals
from games.play.actions.lifecycle import event_for, turn_event
from games.play.arbitration.results import Change, ResultChange
from games.play.clocks.timekeeping import Timekeeper
from games.play.models import Game
from games.rules.outcome import UNFINISHED
from games.rules.side import Side


def restore(document: Document, before: Content | None, now: datetime) -> None:
    """What the other site was told stands. What was done since the restore stays only if it still fits."""
    game = Game.objects.with_players().filter(pk=document.game_id).first() or starting.begin_again(
        document, now
    )
    if game is None:
        return starting.turn_down(document, now)
    lost, since, own = document.ours or BLANK, before or BLANK, Side(game.linked_side).other
    moves = lost["moves"].split()
    kept = lines.shared_plies(game.move_list, moves)
    still_fits = kept == len(moves) and since["takebacks"] == lost["takebacks"] and not lost["ending"]
    news = [event_for(game, own, payloads.TakenBack(ply=kept))] if kept < game.ply and not still_fits else []
    times = lines.times_in(lost, now)
    lines.put_times(game, times[:kept])  # a move may have been played again since
    if not still_fits:
        lines.put(game, moves, times)
    ours = _merged(lost, since)
    documents.write(document, ours)
    game.set_time_left(own, timedelta(seconds=lost["clock"]["left"]))
    # Their own ending is checked and followed afterwards.
    ending = endings.agreed(game, ours, BLANK)
    was_over, theirs = not game.is_active, document.their_content or BLANK
    if ending is None and not (was_over and (theirs["ending"] or theirs["ruling"])):
        _go_on(game, ours, now)
        news += [turn_event(game, [], reopened=was_over)] * (game.turn is own and not theirs["ending"])
    lines.show(game, *news)
    if ending and not theirs["ruling"]:
        endings.apply(document.link, game, ending, now)
    if was_over:
        change = Change.REOPENED if game.is_active else Change.SET
        signals.result_changed.send(Game, news=ResultChange(change, game, now))
    return None


def _merged(lost: Content, since: Content) -> Content:
    """A resignation and a ruling hold in any position. Their offers are put before our player again."""
    resignation = since["ending"] if (since["ending"] or {}).get("reason") == "resignation" else None
    offers = {name: lost[name] | {"seen": lost[name]["answered"]} for name in OFFERS}
    return (
        lost | offers | {"ending": lost["ending"] or resignation, "ruling": since["ruling"] or lost["ruling"]}
    )


def _go_on(game: Game, ours: Content, now: datetime) -> None:
    """The turn starts afresh, so that nobody loses time by what this site had forgotten."""
    game.status, game.result, game.reason, game.ended_at = Game.Status.ACTIVE, UNFINISHED, "", None
    own, has_moved_on = Side(game.linked_side).other, game.move_texts != ours["moves"]
    game.draw_offer = own if ours["draw"]["stands"] else ""
    game.takeback_offer = own if ours["takeback"]["stands"] and not has_moved_on else ""
    Timekeeper(game).start_turn(now)
