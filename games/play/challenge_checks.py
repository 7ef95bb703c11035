"""Which challenges may be made, and who may accept one."""

from datetime import datetime, timedelta
from typing import Any

from django.utils.translation import gettext as _

from games.club.models.club import the_club
from games.club.players.accounts import player_with_address, require_person
from games.club.players.directory import is_blocked_either_way
from games.club.players.models import Player
from games.core.refusal import Refusal
from games.play import lists, signals
from games.play.clocks.arithmetic import DAY
from games.play.models import Challenge, Game
from games.play.ratings.lists import rating_of

MAX_OPEN_CHALLENGES = 200
INVITATIONS_A_DAY = 10
NEW_FOR = timedelta(days=3)
UNACCEPTED_A_DAY_WHILE_NEW = 30
RUNNING_BOT_GAMES, BOT_GAMES_A_DAY = 20, 100


def check_challenge(challenge: Challenge, now: datetime) -> None:
    """The caller holds both players' locks, so that requests sent together count each other."""
    challenger, opponent = challenge.challenger, challenge.opponent
    if opponent == challenger:
        raise Refusal("own_challenge", _("You cannot challenge yourself."))
    if opponent and not opponent.is_active:
        raise Refusal("unknown_player", _("Your opponent has left."))
    challenge.check_terms()
    _check_range(challenge)
    if challenge.rated and (challenge.start_position or challenge.guests):
        raise Refusal("invalid_request", _("A game from a position or with a guest cannot be rated."))
    if challenge.guests:
        _check_guests(challenge)
    if challenge.shared or challenge.is_with_another_club:
        _check_other_clubs(challenge)
    if challenge.message and not opponent:  # or anybody could have the site mail their words to a stranger
        raise Refusal("invalid_request", _("A message is for a challenge to a member, by name."))
    if opponent and opponent.is_computer:
        return _check_use_of_bots(challenger, now)
    if opponent:
        check_no_block(challenger, opponent)
    if challenge.email:
        _check_invitation(challenge, now)
    return _check_counts(challenger, now)


def check_acceptance(challenge: Challenge, player: Player) -> None:
    if challenge.challenger == player:
        raise Refusal("own_challenge", _("You cannot accept your own challenge."))
    if challenge.challenger.is_linked:
        _require_playing_other_clubs(player)
    check_no_block(player, challenge.challenger)
    if not challenge.admits(rating := rating_of(player, challenge.rules).rounded):
        raise Refusal(
            "outside_rating_range",
            _("Your rating, {rating}, is outside this challenge's range.").format(rating=rating),
        )


def why_not_accept(challenge: Challenge, player: Player) -> str:
    """Blank if they may."""
    try:
        check_acceptance(challenge, player)
    except Refusal as refusal:
        return str(refusal)
    return ""


def addresses_invited_today(player: Player, now: datetime) -> int:
    """To a game, or to anything else. One limit covers them all."""
    elsewhere: list[Any] = signals.counting_invitations.send(Player, player=player, since=now - DAY)
    to_games = player.challenges_made.exclude(email="").filter(created_at__gt=now - DAY)
    return to_games.count() + sum(int(count) for _receiver, count in elsewhere)


def check_room_for_an_address(player: Player, now: datetime) -> None:
    if addresses_invited_today(player, now) >= INVITATIONS_A_DAY:
        raise Refusal(
            "limit_reached",
            _("You can invite {most} addresses a day. Try again tomorrow.").format(most=INVITATIONS_A_DAY),
        )


def check_no_block(player: Player, other: Player) -> None:
    if is_blocked_either_way(player, other):
        raise Refusal(
            "blocked",
            _("You cannot play {other}, because one of you has blocked the other.").format(other=other),
        )


def _check_range(challenge: Challenge) -> None:
    low, high = challenge.min_rating, challenge.max_rating
    if challenge.addressee and (low, high) != (None, None):
        raise Refusal("invalid_request", _("A rating range is for open challenges."))
    if low is not None and high is not None and low > high:
        raise Refusal("invalid_request", _("The lowest rating is above the highest."))


def _check_guests(challenge: Challenge) -> None:
    require_person(challenge.challenger)
    if (
        challenge.addressee
        or challenge.listed
        or (challenge.min_rating, challenge.max_rating) != (None, None)
    ):
        raise Refusal(
            "invalid_request", _("Only a challenge by link, with no rating range, can admit guests.")
        )
    if not the_club().admits_guests:
        raise Refusal("not_allowed", _("This club has no guests."))


def _check_other_clubs(challenge: Challenge) -> None:
    for player in filter(None, [challenge.challenger, challenge.opponent]):
        if not player.is_linked:
            _require_playing_other_clubs(player)
    has_range = (challenge.min_rating, challenge.max_rating) != (None, None)
    if challenge.shared and (challenge.addressee or not challenge.listed or has_range):
        raise Refusal(
            "invalid_request",
            _("Only a post in the lobby, with no rating range, can be shared with other clubs."),
        )


def _require_playing_other_clubs(player: Player) -> None:
    if player.kind not in Player.KINDS_THAT_PLAY_OTHER_CLUBS:
        raise Refusal("not_for_programs", _("That is for people, and not for programs."))


def _check_counts(challenger: Player, now: datetime) -> None:
    made = challenger.challenges_made
    if made.filter(status=Challenge.Status.OPEN).count() >= MAX_OPEN_CHALLENGES:
        raise Refusal(
            "limit_reached",
            _("You have {most} open challenges. Cancel one first.").format(most=MAX_OPEN_CHALLENGES),
        )
    unaccepted = made.filter(created_at__gt=now - DAY).exclude(status=Challenge.Status.ACCEPTED)
    if now - challenger.date_joined < NEW_FOR and unaccepted.count() >= UNACCEPTED_A_DAY_WHILE_NEW:
        message = _("A new account can make {most} challenges a day that nobody accepts.")
        raise Refusal("limit_reached", message.format(most=UNACCEPTED_A_DAY_WHILE_NEW))


def _check_use_of_bots(player: Player, now: datetime) -> None:
    running = Game.objects.of(player).running().filter(lists.AGAINST_THE_COMPUTER)
    if running.count() >= RUNNING_BOT_GAMES:
        raise Refusal(
            "limit_reached",
            _("You have {most} games against the computer. Finish one first.").format(most=RUNNING_BOT_GAMES),
        )
    today = player.challenges_made.filter(opponent__kind=Player.Kind.COMPUTER, created_at__gt=now - DAY)
    if today.count() >= BOT_GAMES_A_DAY:
        raise Refusal(
            "limit_reached",
            _("You can start {most} games a day against the computer.").format(most=BOT_GAMES_A_DAY),
        )


def _check_invitation(challenge: Challenge, now: datetime) -> None:
    """Checks an invitation.

    No refusal depends on whether the address has an account, which must not be revealed.
    """
    require_person(challenge.challenger)
    if player_with_address(challenge.email) == challenge.challenger:
        raise Refusal("own_challenge", _("That is your own address."))
    invitations = challenge.challenger.challenges_made.exclude(email="")
    if invitations.filter(email=challenge.email, status=Challenge.Status.OPEN).exists():
        raise Refusal(
            "already_invited", _("You have invited that address already, and it has not answered yet.")
        )
    check_room_for_an_address(challenge.challenger, now)
