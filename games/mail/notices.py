"""Which event is worth which letter."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Q

from games.mail.models import Letter
from games.mail.outbox import post
from games.play.clock import SHORTEST_TURN
from games.play.models import Event, Game
from games.players.accounts import player_with_address

_KINDS: dict[str, Letter.Kind] = {
    Event.Type.CHALLENGE_RECEIVED: Letter.Kind.CHALLENGE,
    Event.Type.CHALLENGE_DECLINED: Letter.Kind.DECLINED,
    Event.Type.GAME_STARTED: Letter.Kind.STARTED,
    Event.Type.YOUR_TURN: Letter.Kind.TURN,
    Event.Type.DRAW_OFFERED: Letter.Kind.OFFER,
    Event.Type.TAKEBACK_OFFERED: Letter.Kind.OFFER,
    Event.Type.TIME_CLAIMABLE: Letter.Kind.OFFER,
    Event.Type.VACATION_STARTED: Letter.Kind.VACATION,
    Event.Type.CHAT: Letter.Kind.CHAT,
    Event.Type.GAME_OVER: Letter.Kind.RESULT,
}


def has_failed_to_tell(game: Game, now: datetime) -> bool:
    """Whether the mail server kept this turn's mail back until it was nearly or wholly too late."""
    assert game.deadline
    letters = Letter.objects.filter(game=game, kind=Letter.Kind.TURN, created_at__gte=game.turn_started_at)
    unsent = Q(status=Letter.Status.WAITING, attempts__gt=0)
    late = Q(status=Letter.Status.SENT, attempts__gt=1, settled_at__gt=game.deadline - SHORTEST_TURN)
    return letters.filter(unsent | late, details__ply=game.ply).exists()


def on_event(event: Event) -> None:
    challenge = event.challenge
    if event.type == Event.Type.INVITATION_MADE and challenge and not player_with_address(challenge.email):
        post(Letter(kind=Letter.Kind.CHALLENGE, address=challenge.email, challenge=challenge))
    kind = _KINDS.get(event.type)
    if kind is None or not (event.game or challenge):  # a challenge goes with a deleted account
        return
    if kind == Letter.Kind.STARTED and event.game and event.game.white_id == event.player_id:
        return  # White's first turn mail says so
    if kind == Letter.Kind.CHAT and event.game and event.game.is_active:
        return  # it rides along in the next turn mail
    if event.details.get(
        "takeback"
    ):  # the same ply may come again, but these letters were about another turn
        Letter.objects.filter(game=event.game, kind__in=[Letter.Kind.TURN, Letter.Kind.REMINDER]).drop_unsent(
            "The move was taken back."
        )
    letter = Letter(
        kind=kind,
        player=event.player,
        game=event.game,
        challenge_id=event.challenge_id,
        details=event.details | {"event": event.type},
    )
    delay = (
        settings.GALA_TURN_MAIL_DELAY
        if kind in (Letter.Kind.TURN, Letter.Kind.OFFER, Letter.Kind.CHAT)
        else 0
    )
    post(letter, event.created_at + timedelta(seconds=delay))
