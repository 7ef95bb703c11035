"""Rulings as an arbiter makes them over the API."""

from datetime import timedelta

from tests.support.people import play, start_game, work

OPENING = "b3-d5 a7-b6"


def try_ruling(arbiter, game, kind, **fields):
    return arbiter.api.post(
        f"/games/{game}/rulings", **{"kind": kind, "reason": "For a good cause."} | fields
    )


def rule(arbiter, game, kind, **fields):
    response = try_ruling(arbiter, game, kind, **fields)
    assert response.status_code == 201, response.json()
    return response.json()


def lost_on_time(clock, white, black, **terms):
    """By White, after a move each. Both inboxes are empty."""
    game = start_game(white, black, vacation=False, **terms)
    play(game, white, black, OPENING)
    work()
    clock.shift(timedelta(days=15))
    white.inbox(), black.inbox()
    assert white.see(game)["reason"] == "timeout"
    return game
