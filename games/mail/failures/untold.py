"""Keeps the promise that nobody loses on time without having been told of their turn."""

from datetime import datetime

from django.db.models import Q

from games.mail.failures.causes import Blame
from games.mail.models import Letter
from games.mail.outgoing import policy
from games.mail.outgoing.outbox import post
from games.play.clocks.arithmetic import SHORTEST_TURN
from games.play.models import Game
from games.players.models import Player

# A bounce can be forged by the mail's own reader, so bounces alone cannot put a verdict off for ever.
MOST_BOUNCES_IN_A_TURN = 30


def tell_again_if_untold(game: Game, now: datetime) -> bool:
    """Whether no mail about this turn got through in time, for a reason other than the player's address."""
    assert game.deadline and game.turn
    player, in_time = game.player(game.turn), game.deadline - SHORTEST_TURN
    letters = _letters_about_the_turn(game, player)
    sent = [each for each in letters if each.status == Letter.Status.SENT]
    if (
        any(each.settled_at and each.settled_at <= in_time for each in sent)
        or not any(map(_had_trouble, letters))
        or any(each.blame == Blame.ADDRESS for each in letters)
        or sum("reported" in each.details for each in letters) > MOST_BOUNCES_IN_A_TURN
        or policy.why_unwanted(player, game.pk)
    ):
        return False
    if not sent and not any(each.status == Letter.Status.WAITING and each.attempts for each in letters):
        post(
            Letter(kind=Letter.Kind.TURN, player=player, game=game, details={"ply": game.ply, "again": True})
        )
    return True


def _letters_about_the_turn(game: Game, player: Player) -> list[Letter]:
    since = game.turn_started_at
    about = Q(game=game, kind__in=[Letter.Kind.TURN, Letter.Kind.REMINDER], details__ply=game.ply)
    if game.tournament and not game.ply:
        about |= Q(kind=Letter.Kind.TOURNAMENT, details__tournament=game.tournament)
    digests = Q(kind=Letter.Kind.DIGEST) & ~Q(settled_at__lt=since)
    return list(player.letters.filter((about & Q(created_at__gte=since)) | digests))


def _had_trouble(letter: Letter) -> bool:
    if letter.status in (Letter.Status.FAILED, Letter.Status.BOUNCED):
        return True
    if letter.status == Letter.Status.SENT:
        return letter.attempts > 1
    return letter.status == Letter.Status.WAITING and letter.attempts > 0
