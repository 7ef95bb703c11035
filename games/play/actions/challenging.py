import secrets
from datetime import datetime, timedelta

from django.db import transaction

from games.play import access, events
from games.play.actions.lifecycle import start_game, store
from games.play.actions.seating import seated
from games.play.background import locked
from games.play.models import Challenge, Event, Game
from games.players.accounts import canonical_address, owns_address, player_with_address
from games.players.models import Player
from games.players.refusal import Refusal

MAX_OPEN_CHALLENGES = 200
INVITATIONS_A_DAY = 10


@transaction.atomic
def make_challenge(challenge: Challenge, now: datetime) -> Challenge:
    """Takes an unsaved challenge that holds its challenger and its terms."""
    challenger, opponent = challenge.challenger, challenge.opponent
    locked(Player.objects.filter(pk=challenger.pk)).get()  # so that requests sent together count each other
    if opponent == challenger:
        raise Refusal("own_challenge", "You cannot challenge yourself.")
    if challenger.challenges_made.filter(status=Challenge.Status.OPEN).count() >= MAX_OPEN_CHALLENGES:
        raise Refusal("limit_reached", f"You have {MAX_OPEN_CHALLENGES} open challenges. Cancel one first.")
    _check_clock(challenge)
    if challenge.email:
        _check_invitation(challenge, now)
    challenge.listed = challenge.listed and not challenge.addressee
    challenge.created_at = now
    challenge.save(force_insert=True)
    if challenge.email:
        events.record(Event(player=challenger, type=Event.Type.INVITATION_MADE, challenge=challenge))
    _tell_addressee(challenge, Event.Type.CHALLENGE_RECEIVED)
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


def rematch(game_id: str, player: Player, now: datetime) -> Challenge:
    """The same terms, with sides exchanged. If the opponent has offered it already, this accepts."""
    with seated(game_id, player, now) as (game, side):
        opponent = game.player(side.other)
        if game.is_active or not opponent.is_active:
            raise Refusal(
                "not_allowed", "This game is still going on." if game.is_active else "Your opponent has left."
            )
        standing = game.rematches.filter(
            status__in=[Challenge.Status.OPEN, Challenge.Status.ACCEPTED]
        ).first()
        if standing is None:
            terms = game.terms() | {"side": side.other, "rematch_of": game}
            standing = make_challenge(Challenge(challenger=player, opponent=opponent, **terms), now)
            store(game)
        elif standing.is_open and standing.challenger != player:
            accept(standing.pk, player, now)
            standing.refresh_from_db()
        return standing


@transaction.atomic
def decline(challenge_id: str, player: Player) -> Challenge:
    challenge = _lock_open(challenge_id, player)
    if challenge.challenger == player or not challenge.addressee:
        raise Refusal("not_your_challenge", "Only the player who was challenged can decline.")
    return _decline(challenge)


@transaction.atomic
def decline_invitation(invitation: Challenge) -> Challenge:
    """For somebody without an account. The caller has seen proof that they read the invited address."""
    return _decline(_lock_open(invitation.pk, invitation.challenger))


def _decline(challenge: Challenge) -> Challenge:
    _close(challenge, Challenge.Status.DECLINED)
    events.record(Event(player=challenge.challenger, type=Event.Type.CHALLENGE_DECLINED, challenge=challenge))
    return challenge


@transaction.atomic
def cancel(challenge_id: str, player: Player) -> Challenge:
    challenge = _lock_open(challenge_id, player)
    if challenge.challenger != player:
        raise Refusal("not_your_challenge", "Only the player who made a challenge can cancel it.")
    _close(challenge, Challenge.Status.CANCELLED)
    _tell_addressee(challenge, Event.Type.CHALLENGE_CANCELLED)
    return challenge


def _check_clock(challenge: Challenge) -> None:
    clock = challenge.clock
    if clock and clock.max_days < clock.bank_days:
        raise Refusal("invalid_request", "The cap must be at least as large as the bank.")
    if clock and clock.friendly and challenge.rated:
        raise Refusal("invalid_request", "A friendly clock is for unrated games.")


def _check_invitation(challenge: Challenge, now: datetime) -> None:
    """No answer here depends on whether somebody else has the address."""
    challenge.email = canonical_address(challenge.email)
    if owns_address(challenge.challenger, challenge.email):
        raise Refusal("own_challenge", "That is your own address.")
    invitations = challenge.challenger.challenges_made.exclude(email="")
    if invitations.filter(email=challenge.email, status=Challenge.Status.OPEN).exists():
        raise Refusal(
            "already_invited", "You have invited that address already, and it has not answered yet."
        )
    if invitations.filter(created_at__gt=now - timedelta(days=1)).count() >= INVITATIONS_A_DAY:
        raise Refusal(
            "limit_reached", f"You can invite {INVITATIONS_A_DAY} addresses a day. Try again tomorrow."
        )


def _tell_addressee(challenge: Challenge, news: Event.Type) -> None:
    if player := player_with_address(challenge.email) if challenge.email else challenge.opponent:
        events.record(Event(player=player, type=news, challenge=challenge))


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
