"""Making, accepting, declining and cancelling challenges."""

import secrets
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.club.admission import require_admitted
from games.club.players.accounts import clean_address, player_with_address
from games.club.players.directory import is_blocked_either_way
from games.club.players.locking import lock_acting_player
from games.club.players.models import Player
from games.core.refusal import Refusal
from games.core.sweeps import locked
from games.core.typed_text import one_line
from games.play import access, challenge_checks, events, payloads, signals
from games.play.actions.lifecycle import can_be_rated, start_game
from games.play.models import Challenge, Game


@transaction.atomic
def make_challenge(challenge: Challenge, now: datetime) -> Challenge:
    """Takes an unsaved challenge that holds its challenger and its terms. The computer accepts at once."""
    challenger, opponent = challenge.challenger, challenge.opponent
    if opponent and opponent.pk is None:  # a linked club's member, who is named here for the first time
        challenge.opponent = opponent = Player.objects.get_or_create(
            username__iexact=opponent.username,
            defaults={"username": opponent.username, "kind": opponent.kind, "password": "!"},
        )[0]
    lock_acting_player(challenger, *filter(None, [opponent]))
    try:
        challenge.email = challenge.email and clean_address(challenge.email)
    except ValidationError as error:
        raise Refusal("invalid_request", error.messages[0]) from None
    challenge.message = one_line(challenge.message)
    challenge.language = challenge.language or challenger.language
    challenge.rated = challenge.rated and (not opponent or can_be_rated(challenger, opponent))
    challenge_checks.check_challenge(challenge, now)
    challenge.listed = challenge.listed and not challenge.addressee
    challenge.created_at = now
    challenge.save(force_insert=True)
    _tell_linked_clubs(challenge)
    if challenge.email:
        events.record(payloads.InvitationMade().to(challenger, challenge=challenge))
    if opponent and opponent.is_computer:
        begin(challenge, opponent, now)
    else:
        _tell_addressee(challenge, payloads.ChallengeReceived())
    return challenge


@transaction.atomic
def accept(challenge_id: str, player: Player, now: datetime) -> Game:
    require_admitted(player)
    lock_acting_player(player, access.visible_challenge(player, challenge_id).challenger)
    challenge = lock_open(challenge_id, player)
    challenge_checks.check_acceptance(challenge, player)
    return begin(challenge, player, now)


@transaction.atomic
def accept_invitation(invitation: Challenge, player: Player, now: datetime) -> Game:
    """For a player who has the link that was mailed to another address than their own."""
    lock_acting_player(player, invitation.challenger)
    challenge = lock_open(invitation.pk, invitation.challenger)
    challenge_checks.check_acceptance(challenge, player)
    return begin(challenge, player, now)


def begin(challenge: Challenge, player: Player, now: datetime, **details: Any) -> Game:
    """The caller holds the challenge's lock, and has checked that this player may accept it."""
    side = challenge.side
    if side == Challenge.SideChoice.RANDOM:
        side = secrets.choice([Challenge.SideChoice.WHITE, Challenge.SideChoice.BLACK])
    players = [challenge.challenger, player]
    white, black = players if side == Challenge.SideChoice.WHITE else reversed(players)
    terms = challenge.for_a_guest() if player.is_guest else challenge
    challenge.game = game = start_game(
        terms, white, black, now, start_position=challenge.start_position, **details
    )
    _close(challenge, Challenge.Status.ACCEPTED)
    return game


@transaction.atomic
def decline(challenge_id: str, player: Player) -> Challenge:
    challenge = lock_open(challenge_id, player)
    if challenge.challenger == player or not challenge.addressee:
        raise Refusal("not_your_challenge", _("Only the player who was challenged can decline."))
    return _decline(challenge)


@transaction.atomic
def decline_invitation(invitation: Challenge) -> Challenge:
    """For somebody without an account. The caller has seen proof that they read the invited address."""
    return _decline(lock_open(invitation.pk, invitation.challenger))


def _decline(challenge: Challenge) -> Challenge:
    _close(challenge, Challenge.Status.DECLINED)
    events.record(payloads.ChallengeDeclined().to(challenge.challenger, challenge=challenge))
    return challenge


@transaction.atomic
def cancel(challenge_id: str, player: Player) -> Challenge:
    challenge = lock_open(challenge_id, player)
    if challenge.challenger != player:
        raise Refusal("not_your_challenge", _("Only the player who made a challenge can cancel it."))
    _close(challenge, Challenge.Status.CANCELLED)
    _tell_addressee(challenge, payloads.ChallengeCancelled())
    return challenge


@transaction.atomic
def cancel_all(challenges: QuerySet[Challenge], player: Player) -> None:
    """For a player who leaves, or blocks somebody. Whoever is at the other end learns of it."""
    for challenge in locked(challenges.filter(status=Challenge.Status.OPEN)).order_by("pk"):
        _close(challenge, Challenge.Status.CANCELLED)
        if challenge.challenger_id == player.pk:
            _tell_addressee(challenge, payloads.ChallengeCancelled())
        else:
            events.record(payloads.ChallengeCancelled().to(challenge.challenger, challenge=challenge))


def _tell_addressee(challenge: Challenge, news: payloads.Payload) -> None:
    player = player_with_address(challenge.email) if challenge.email else challenge.opponent
    # If either blocks the other, the invitation stays unanswered: a refusal would reveal whose address it is.
    if player and not is_blocked_either_way(player, challenge.challenger):
        events.record(news.to(player, challenge=challenge))


def lock_open(challenge_id: str, player: Player) -> Challenge:
    challenge = access.visible_challenge(player, challenge_id, lock=True)
    if not challenge.is_open:
        raise Refusal("challenge_closed", challenge.why_closed)
    if not challenge.challenger.is_active:
        raise Refusal("challenge_closed", _("The player who made this challenge has left."))
    return challenge


def _close(challenge: Challenge, status: Challenge.Status) -> None:
    challenge.status = status
    challenge.save(update_fields=["status", "game"])
    _tell_linked_clubs(challenge)


def _tell_linked_clubs(challenge: Challenge) -> None:
    if challenge.shared or challenge.is_with_another_club:
        signals.linked_challenge_changed.send(Challenge, challenge=challenge)
