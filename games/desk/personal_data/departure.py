"""Leaves nobody waiting for a player whose account is being closed."""

from contextlib import suppress
from datetime import datetime

from games.club.players.models import Player
from games.competitions.ladders import actions as ladders
from games.competitions.leagues import actions as leagues
from games.competitions.tournaments import actions as tournaments
from games.competitions.tournaments import withdrawing
from games.competitions.tournaments.access import tournaments_of
from games.competitions.tournaments.models import Tournament
from games.core.refusal import Refusal
from games.links.matches import actions as matches
from games.messaging.push import actions as push
from games.play.access import open_challenges_with
from games.play.actions import challenging
from games.play.actions.moving import resign_all
from games.play.models import Game


def leave_everything(player: Player, now: datetime) -> None:
    """Ends the player's challenges, competitions and games. Call it outside a transaction."""
    push.end(player.push_subscriptions.all())
    challenging.cancel_all(open_challenges_with(player), player)  # first, so that no more games start
    player.standing_offers.all().delete()
    leagues.leave_all(player, now)
    matches.hand_over(player)
    for tournament in tournaments_of(player).exclude(status=Tournament.Status.FINISHED):
        is_theirs = tournament.organiser_id == player.pk
        for step in [tournaments.cancel] * is_theirs + [withdrawing.withdraw]:
            with suppress(Refusal):  # it has started, or they do not play in it
                step(tournament.pk, player, now)
    resign_all(Game.objects.all(), player, now)
    ladders.leave_all(player, now)  # after resigning, so that a challenger gets the place that they have won


def has_left_everything(player: Player) -> bool:
    """Whether nothing is left to end. That stays true for as long as the caller holds the player's lock."""
    return not (
        open_challenges_with(player).exists()
        or tournaments_of(player).filter(status=Tournament.Status.OPEN).exists()
        or player.rungs.exists()
        or player.league_memberships.exists()
        or Game.objects.of(player).running().exists()
    )
