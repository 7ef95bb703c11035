"""Updates both players' ratings when a rated game ends."""

from datetime import datetime

from games.players.models import Player
from games.ratings import glicko2
from games.ratings.models import Rating, RatingChange


def rate_game(
    game_id: str, rules: str, scores: dict[Player, float], now: datetime
) -> dict[Player, tuple[Rating, int]]:
    """Gives each player's new rating and its change. The caller holds the transaction that ends the game.

    The two rows are made and locked in the order of their players, so that games which end together
    wait for each other and cannot deadlock. For that, a transaction rates one game at most.
    """
    players = sorted(scores, key=lambda player: player.pk)
    Rating.objects.bulk_create([Rating(player=each, rules=rules) for each in players], ignore_conflicts=True)
    ratings = list(
        Rating.objects.filter(player__in=players, rules=rules).order_by("player").select_for_update()
    )
    strengths = [rating.strength_at(now) for rating in ratings]
    results, changes = {}, []
    for player, rating, own, other in zip(players, ratings, strengths, reversed(strengths), strict=True):
        new = glicko2.rated(own, [(other, scores[player])])
        rating.value, rating.deviation, rating.volatility = new.rating, new.deviation, new.volatility
        rating.games, rating.rated_at = rating.games + 1, now
        rating.save()
        changes.append(
            RatingChange(
                player=player, rules=rules, game=game_id, before=own.rating, after=new.rating, at=now
            )
        )
        results[player] = rating, round(new.rating) - round(own.rating)
    RatingChange.objects.bulk_create(changes)
    return results
