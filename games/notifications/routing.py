"""Which event is worth which mail."""

from datetime import timedelta

from django.conf import settings
from django.utils.translation import gettext_noop

from games.mail.models import Incoming, OutgoingMail
from games.mail.outgoing.outbox import post_all
from games.notifications.reminders import sending
from games.play.models import Event, Game
from games.play.models.game import side_at
from games.players.accounts import player_with_address
from games.players.models import Player

_KINDS: dict[str, OutgoingMail.Kind] = {
    Event.Type.CHALLENGE_RECEIVED: OutgoingMail.Kind.CHALLENGE,
    Event.Type.CHALLENGE_DECLINED: OutgoingMail.Kind.DECLINED,
    Event.Type.GAME_STARTED: OutgoingMail.Kind.STARTED,
    Event.Type.YOUR_TURN: OutgoingMail.Kind.TURN,
    Event.Type.DRAW_OFFERED: OutgoingMail.Kind.OFFER,
    Event.Type.TAKEBACK_OFFERED: OutgoingMail.Kind.OFFER,
    Event.Type.DRAW_DECLINED: OutgoingMail.Kind.OFFER,
    Event.Type.TAKEBACK_DECLINED: OutgoingMail.Kind.OFFER,
    Event.Type.TIME_CLAIMABLE: OutgoingMail.Kind.OFFER,
    Event.Type.TIME_RAN_OUT: OutgoingMail.Kind.OFFER,
    Event.Type.VACATION_STARTED: OutgoingMail.Kind.VACATION,
    Event.Type.CHAT: OutgoingMail.Kind.CHAT,
    Event.Type.GAME_OVER: OutgoingMail.Kind.RESULT,
    Event.Type.TOURNAMENT_STARTED: OutgoingMail.Kind.TOURNAMENT,
    Event.Type.TOURNAMENT_OVER: OutgoingMail.Kind.TOURNAMENT,
    Event.Type.TOURNAMENT_CANCELLED: OutgoingMail.Kind.TOURNAMENT,
    Event.Type.REMOVED_FROM_TOURNAMENT: OutgoingMail.Kind.TOURNAMENT,
}

QUICK_ANSWER = timedelta(minutes=2)


def on_events(events: list[Event]) -> None:
    mails: list[OutgoingMail] = []
    for event in events:
        if event.details.get("takeback"):
            # The same ply may come again, but the mails so far were about another turn.
            post_all(mails)
            mails = []
            about_turns = OutgoingMail.objects.filter(
                game=event.game, kind__in=[OutgoingMail.Kind.TURN, OutgoingMail.Kind.REMINDER]
            )
            about_turns.drop_unsent(gettext_noop("The move was taken back."))
        if mail := _mail_for(event):
            mails.append(mail)
    post_all(mails)


def _mail_for(event: Event) -> OutgoingMail | None:
    challenge, kind = event.challenge, _KINDS.get(event.type)
    if event.type == Event.Type.INVITATION_MADE and challenge and not player_with_address(challenge.email):
        return OutgoingMail(
            kind=OutgoingMail.Kind.CHALLENGE,
            address=challenge.email,
            challenge=challenge,
            due_at=event.created_at,
        )
    if event.type == Event.Type.CHALLENGE_CANCELLED and challenge and challenge.challenger == event.player:
        kind = OutgoingMail.Kind.DECLINED  # the other player has gone, and the challenger would wait in vain
    if kind is None or not event.player.gets_mail:
        return None
    if not (event.game or challenge or kind == OutgoingMail.Kind.TOURNAMENT):
        return None  # a challenge goes with a deleted account
    if event.game and _goes_without_saying(event, event.game):
        return None
    waits = kind in (OutgoingMail.Kind.TURN, OutgoingMail.Kind.OFFER, OutgoingMail.Kind.CHAT)
    return OutgoingMail(
        kind=kind,
        player_id=event.player_id,
        game_id=event.game_id,
        challenge_id=event.challenge_id,
        details=event.details | {"event": event.type},
        due_at=event.created_at + timedelta(seconds=settings.GALA_TURN_MAIL_DELAY * waits),
    )


def _goes_without_saying(event: Event, game: Game) -> bool:
    match event.type:
        case Event.Type.GAME_STARTED:  # White's first turn mail says so, or else the tournament's mail
            return game.white_id == event.player_id or bool(game.tournament) or game.has_bot
        case Event.Type.CHAT:  # it rides along in the next turn mail, but a digest may come before that
            return game.is_active and event.player.mail_mode != Player.MailMode.DIGEST
        case Event.Type.DRAW_DECLINED | Event.Type.TAKEBACK_DECLINED if game.has_bot:
            return _is_at_the_board(event, game)
        case Event.Type.YOUR_TURN if game.tournament:
            return event.details["ply"] == 0 and "takeback" not in event.details
        case Event.Type.YOUR_TURN if game.has_bot:
            # If no reminder falls in this turn, this mail is all that stands before a loss on time.
            return bool(
                not game.deadline or sending.times(game, event.player, event.created_at)
            ) and _is_at_the_board(event, game)
        case Event.Type.GAME_OVER if game.has_bot:
            return not game.reason.startswith("timeout") and _is_at_the_board(event, game)
    return False


def _is_at_the_board(event: Event, game: Game) -> bool:
    """The computer has answered quickly, and not to a mail."""
    recently = event.created_at - QUICK_ANSWER
    if Incoming.objects.filter(game=game, received_at__gt=recently).exists():
        return False
    last_two = list(game.moves.filter(played_at__lte=event.created_at).reverse()[:2])
    is_an_answer = (
        bool(last_two) and last_two[0].played_at > recently and game.player(side_at(last_two[0].ply)).is_bot
    )
    return not is_an_answer or (last_two[1].played_at if last_two[1:] else game.started_at) > recently
