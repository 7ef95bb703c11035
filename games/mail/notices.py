"""Which event is worth which letter."""

from datetime import timedelta

from django.conf import settings

from games.mail.models import Letter
from games.mail.outbox import post
from games.play.models import Event
from games.players.accounts import player_with_address

_KINDS: dict[str, Letter.Kind] = {
    Event.Type.CHALLENGE_RECEIVED: Letter.Kind.CHALLENGE,
    Event.Type.CHALLENGE_DECLINED: Letter.Kind.DECLINED,
    Event.Type.GAME_STARTED: Letter.Kind.STARTED,
    Event.Type.YOUR_TURN: Letter.Kind.TURN,
    Event.Type.GAME_OVER: Letter.Kind.RESULT,
}


def on_event(event: Event) -> None:
    challenge = event.challenge
    if event.type == Event.Type.INVITATION_MADE and challenge and not player_with_address(challenge.email):
        post(Letter(kind=Letter.Kind.CHALLENGE, address=challenge.email, challenge=challenge))
    kind = _KINDS.get(event.type)
    if kind is None:
        return
    if kind == Letter.Kind.STARTED and event.game and event.game.white_id == event.player_id:
        return  # White's first turn mail says so
    letter = Letter(
        kind=kind,
        player=event.player,
        game=event.game,
        challenge_id=event.challenge_id,
        details=event.details,
    )
    delay = settings.GALA_TURN_MAIL_DELAY if kind == Letter.Kind.TURN else 0
    post(letter, event.created_at + timedelta(seconds=delay))
