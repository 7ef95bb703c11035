"""Keeps the promise that nobody loses on time without having been told of their turn."""

from datetime import datetime

from games.core.database.rows import Columns
from games.mail.failures.causes import Blame
from games.mail.models import OutgoingMail
from games.mail.outgoing import policy
from games.mail.outgoing.outbox import post
from games.play.clocks.arithmetic import SHORTEST_TURN
from games.play.models import Game
from games.players.models import Player

# A player can forge bounces of their own mail, so bounces alone must not delay a loss on time for ever.
MOST_BOUNCES_IN_A_TURN = 30

_MAIL = Columns(OutgoingMail, "m", ["id", "kind", "details", "status", "blame", "attempts", "settled_at"])
_SINCE_THE_TURN_BEGAN = """
    FROM mail_letter m WHERE player_id = %(player)s AND (
        created_at >= %(since)s
            AND (kind IN ('turn', 'reminder') AND game_id = %(game)s OR kind = 'tournament')
        OR kind = 'digest' AND (settled_at IS NULL OR settled_at >= %(since)s)
    )
"""


def resend_if_undelivered(game: Game, now: datetime) -> bool:
    """Whether no mail about this turn got through in time, for a reason other than the player's address.

    If so, it also queues another turn mail, unless one has been sent or is still being tried.
    """
    assert game.deadline and game.turn
    player, in_time = game.player(game.turn), game.deadline - SHORTEST_TURN
    mails = _mails_about_the_turn(game, player)
    sent = [each for each in mails if each.status == OutgoingMail.Status.SENT]
    if (
        any(each.settled_at and each.settled_at <= in_time for each in sent)
        or not any(map(_had_trouble, mails))
        or any(each.blame == Blame.ADDRESS for each in mails)
        or sum("reported" in each.details for each in mails) > MOST_BOUNCES_IN_A_TURN
        or policy.why_unwanted(player, game.pk)
    ):
        return False
    if not sent and not any(each.status == OutgoingMail.Status.WAITING and each.attempts for each in mails):
        post(
            OutgoingMail(
                kind=OutgoingMail.Kind.TURN,
                player=player,
                game=game,
                details={"ply": game.ply, "again": True},
            )
        )
    return True


def _mails_about_the_turn(game: Game, player: Player) -> list[OutgoingMail]:
    values = {"player": player.pk, "game": game.pk, "since": game.turn_started_at}
    return [mail for mail in _MAIL.fetch(_SINCE_THE_TURN_BEGAN, values) if _tells_of_the_turn(mail, game)]


def _tells_of_the_turn(mail: OutgoingMail, game: Game) -> bool:
    if mail.kind == OutgoingMail.Kind.TOURNAMENT:
        return bool(game.tournament) and not game.ply and mail.details.get("tournament") == game.tournament
    return mail.kind == OutgoingMail.Kind.DIGEST or mail.details.get("ply") == game.ply


def _had_trouble(mail: OutgoingMail) -> bool:
    if mail.status in (OutgoingMail.Status.FAILED, OutgoingMail.Status.BOUNCED):
        return True
    if mail.status == OutgoingMail.Status.SENT:
        return mail.attempts > 1
    return mail.status == OutgoingMail.Status.WAITING and mail.attempts > 0
