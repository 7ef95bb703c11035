import secrets
from datetime import datetime

from django.db import transaction

from games.play import access, events
from games.play.actions.lifecycle import start_game
from games.play.models import Challenge, Event, Game
from games.players.models import Player
from games.players.refusal import Refusal

MAX_OPEN_CHALLENGES = 200


@transaction.atomic
def make_challenge(challenge: Challenge, now: datetime) -> Challenge:
    """Takes an unsaved challenge that holds its challenger and its terms."""
    challenger, opponent = challenge.challenger, challenge.opponent
    if opponent == challenger:
        raise Refusal("own_challenge", "You cannot challenge yourself.")
    if challenger.challenges_made.filter(status=Challenge.Status.OPEN).count() >= MAX_OPEN_CHALLENGES:
        raise Refusal("limit_reached", f"You have {MAX_OPEN_CHALLENGES} open challenges. Cancel one first.")
    challenge.listed = challenge.listed and opponent is None
    challenge.created_at = now
    challenge.save(force_insert=True)
    if opponent:
        events.record(Event(player=opponent, type=Event.Type.CHALLENGE_RECEIVED, challenge=challenge))
    return challenge


@transaction.atomic
def accept(challenge_id: str, player: Player, now: datetime) -> Game:
    challenge = _lock_open(challenge_id, player)
    if challenge.challenger == player:
        raise Refusal("own_challenge", "You cannot accept your own challenge.")
    side = challenge.side
    if side == Challenge.SideChoice.RANDOM:
        side = secrets.choice([Challenge.SideChoice.WHITE, Challenge.SideChoice.BLACK])
    players = [challenge.challenger, player]
    white, black = players if side == Challenge.SideChoice.WHITE else reversed(players)
    challenge.game = game = start_game(challenge, white, black, now)
    _close(challenge, Challenge.Status.ACCEPTED)
    return game


@transaction.atomic
def decline(challenge_id: str, player: Player) -> Challenge:
    challenge = _lock_open(challenge_id, player)
    if challenge.opponent != player:
        raise Refusal("not_your_challenge", "Only the player who was challenged can decline.")
    _close(challenge, Challenge.Status.DECLINED)
    events.record(Event(player=challenge.challenger, type=Event.Type.CHALLENGE_DECLINED, challenge=challenge))
    return challenge


@transaction.atomic
def cancel(challenge_id: str, player: Player) -> Challenge:
    challenge = _lock_open(challenge_id, player)
    if challenge.challenger != player:
        raise Refusal("not_your_challenge", "Only the player who made a challenge can cancel it.")
    _close(challenge, Challenge.Status.CANCELLED)
    if challenge.opponent:
        events.record(
            Event(player=challenge.opponent, type=Event.Type.CHALLENGE_CANCELLED, challenge=challenge)
        )
    return challenge


def _lock_open(challenge_id: str, player: Player) -> Challenge:
    challenge = access.visible_challenge(player, challenge_id, lock=True)
    if not challenge.is_open:
        raise Refusal("challenge_closed", f"This challenge has already been {challenge.status}.")
    if not challenge.challenger.is_active:
        raise Refusal("challenge_closed", "The player who made this challenge has left.")
    return challenge


def _close(challenge: Challenge, status: Challenge.Status) -> None:
    challenge.status = status
    challenge.save(update_fields=["status", "game"])
